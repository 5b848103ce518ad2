import type { Choice } from '../../learning/linear/learner.ts';
import type { FeatureParts, FeatureVector } from '../../learning/rgf/vocabulary.ts';

/** A ranking problem with its right answers, for one linear model. */
export interface TargetedChoice extends Omit<Choice, 'options'> {
  target: string;
  options: readonly FeatureParts[];
}

interface PackedChoice extends Omit<TargetedChoice, 'options'> {
  options: number;
}

/**
 * One article's choices in one array outside the heap. It holds lists, each as its length and then its items: a part is
 * a list of features, an option a list of the places of its parts, and a choice a list of the places of its options.
 */
export class PackedChoices {
  readonly #choices: PackedChoice[];
  readonly #cells: Int32Array;

  constructor(choices: readonly TargetedChoice[]) {
    const cells: number[] = [];
    const add = (list: readonly number[]): number => {
      const place = cells.push(list.length) - 1;
      for (let at = 0; at < list.length; at++) cells.push(list[at]);
      return place;
    };
    const places = new Map<FeatureVector, number>();
    const addPart = (part: FeatureVector): number => places.get(part) ?? places.set(part, add(part)).get(part)!;
    this.#choices = choices.map(({ target, options, right, importance }) => ({
      target,
      options: add(options.map((parts) => add(parts.map(addPart)))),
      // A copy has no spare room.
      right: right.slice(),
      importance,
    }));
    this.#cells = new Int32Array(cells);
  }

  get targets(): string[] {
    return this.#choices.map(({ target }) => target);
  }

  /** An option of one part is a view of that part. The others are joined in one new array. */
  of(target: string): Choice[] {
    const choices = this.#choices.filter((choice) => choice.target === target);
    const partsByOption = choices.map(({ options }) =>
      this.#map(options, (option) => this.#map(option, (part) => this.#listAt(part))),
    );
    let room = 0;
    for (const options of partsByOption)
      for (const parts of options) if (parts.length > 1) for (const { length } of parts) room += length;
    const joined = new Int32Array(room);
    let end = 0;
    const join = (parts: Int32Array[]): Int32Array => {
      if (parts.length === 1) return parts[0];
      const start = end;
      for (const part of parts) {
        joined.set(part, end);
        end += part.length;
      }
      return joined.subarray(start, end);
    };
    return choices.map(({ right, importance }, at) => ({ options: partsByOption[at].map(join), right, importance }));
  }

  #listAt(place: number): Int32Array {
    return this.#cells.subarray(place + 1, place + 1 + this.#cells[place]);
  }

  #map<Result>(place: number, read: (item: number) => Result): Result[] {
    const results = new Array<Result>(this.#cells[place]);
    for (let at = 0; at < results.length; at++) results[at] = read(this.#cells[place + 1 + at]);
    return results;
  }
}

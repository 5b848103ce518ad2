import type { Choice } from '../../learning/linear/linearModel.ts';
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

  of(target: string): Choice[] {
    return this.#choices
      .filter((choice) => choice.target === target)
      .map(({ options, right, importance }) => ({
        options: Array.from(this.#listAt(options), (option) => this.#featuresOf(option)),
        right,
        importance,
      }));
  }

  #listAt(place: number): Int32Array {
    return this.#cells.subarray(place + 1, place + 1 + this.#cells[place]);
  }

  #featuresOf(option: number): Int32Array {
    const parts = Array.from(this.#listAt(option), (part) => this.#listAt(part));
    if (parts.length === 1) return parts[0];
    const features = new Int32Array(parts.reduce((sum, { length }) => sum + length, 0));
    let end = 0;
    for (const part of parts) {
      features.set(part, end);
      end += part.length;
    }
    return features;
  }
}

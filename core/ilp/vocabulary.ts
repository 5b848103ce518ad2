import { type Clause, type Step, STEP_KINDS, type StepKind } from './clause.ts';

export const UNKNOWN = -1;

/** Numbers the steps, so that facts are matched as integers. */
export class Vocabulary {
  readonly steps: Step[] = [];
  readonly #ids = Object.fromEntries(STEP_KINDS.map((kind) => [kind, new Map<string, Map<string, number>>()]));
  #closed = false;

  /** Knows the steps of these clauses and learns no more, so worlds built on it drop facts that no clause asks for. */
  static of(clauses: readonly Clause[]): Vocabulary {
    const vocabulary = new Vocabulary();
    for (const { kind, name, detail } of clauses.flat()) vocabulary.id(kind, name, detail);
    vocabulary.#closed = true;
    return vocabulary;
  }

  id(kind: StepKind, name: string, detail: string): number {
    const names = this.#ids[kind];
    let details = names.get(name);
    const known = details?.get(detail);
    if (known !== undefined) return known;
    if (this.#closed) return UNKNOWN;
    if (!details) names.set(name, (details = new Map()));
    details.set(detail, this.steps.length);
    return this.steps.push({ kind, name, detail }) - 1;
  }
}

import type { Rgf } from './calculus.ts';
import { Formulae, doubled, hashFormula } from './formulae.ts';

/** The numbers of an example's active features, each once. */
export type FeatureVector = readonly number[];

/** An example's features in pieces, so that many examples can share one piece without copying it. */
export type FeatureParts = readonly FeatureVector[];

export function joined(parts: FeatureParts): FeatureVector {
  return parts.length === 1 ? parts[0] : parts[0].concat(...parts.slice(1));
}

/** Numbers formulae. An open vocabulary adds those that it has not met; a closed one passes over them. */
export class Vocabulary {
  /** Empty for a formula that too few documents have held so far. */
  readonly formulae: string[] = [];
  readonly #active: Formulae;
  /** Open addressing: a formula's hash, then its number + 1. */
  #table: Int32Array;
  #lastUse: Int32Array;
  #encodings = 0;
  readonly #fewestDocuments: number;
  /** By feature, how many documents have held it, until that is enough. */
  #documents: Int32Array;
  #documentStart = 0;
  /** A vector is gathered here and then copied, which gives it no spare room. */
  readonly #gathered: number[] = [];

  /** Most formulae are met once, so the text of a new one is kept only from its `fewestDocuments`th document on. */
  constructor(formulae: readonly string[], mode: 'open' | 'closed', fewestDocuments = 1) {
    this.#fewestDocuments = fewestDocuments;
    this.#active = new Formulae(mode === 'open');
    const capacity = 2 ** Math.ceil(Math.log2(formulae.length + 64));
    this.#table = new Int32Array(capacity * 4);
    this.#lastUse = new Int32Array(capacity);
    this.#documents = new Int32Array(capacity);
    for (const formula of formulae) this.#add(hashFormula(formula), formula);
  }

  startDocument(): void {
    this.#documentStart = this.#encodings;
  }

  encode<I, E>(rgf: Rgf<I, E>, instance: I, focus: E): FeatureVector {
    const active = this.#active;
    active.count = 0;
    rgf(instance, focus, active);
    const use = ++this.#encodings;
    const vector = this.#gathered;
    let length = 0;
    for (let at = 0; at < active.count; at++) {
      const hash = active.hashes[at];
      let feature = this.#table[this.#cellOf(hash) + 1] - 1;
      if (feature < 0) {
        if (!active.texts) continue;
        feature = this.#add(hash, '');
      }
      if (active.texts && this.formulae[feature] === '') this.#count(feature, active.texts[at]);
      if (this.#lastUse[feature] !== use) vector[length++] = feature;
      this.#lastUse[feature] = use;
    }
    return vector.slice(0, length);
  }

  /** The features of several vectors, each once. */
  unionOf(vectors: readonly FeatureVector[]): FeatureVector {
    const use = ++this.#encodings;
    const union = this.#gathered;
    let length = 0;
    for (const vector of vectors) {
      for (let at = 0; at < vector.length; at++) {
        const feature = vector[at];
        if (this.#lastUse[feature] !== use) union[length++] = feature;
        this.#lastUse[feature] = use;
      }
    }
    return union.slice(0, length);
  }

  #count(feature: number, formula: string): void {
    const isFirstInDocument = this.#lastUse[feature] <= this.#documentStart;
    if (isFirstInDocument && ++this.#documents[feature] >= this.#fewestDocuments) this.formulae[feature] = formula;
  }

  #cellOf(hash: number): number {
    const table = this.#table;
    const mask = table.length - 2;
    let cell = (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 6) & mask;
    while (table[cell + 1] !== 0 && table[cell] !== hash) cell = (cell + 2) & mask;
    return cell;
  }

  #add(hash: number, formula: string): number {
    const feature = this.formulae.push(formula) - 1;
    if (feature === this.#lastUse.length) {
      this.#lastUse = doubled(this.#lastUse);
      this.#documents = doubled(this.#documents);
      const old = this.#table;
      this.#table = new Int32Array(old.length * 2);
      for (let cell = 0; cell < old.length; cell += 2)
        if (old[cell + 1] !== 0) this.#place(old[cell], old[cell + 1] - 1);
    }
    this.#place(hash, feature);
    return feature;
  }

  #place(hash: number, feature: number): void {
    const cell = this.#cellOf(hash);
    this.#table[cell] = hash;
    this.#table[cell + 1] = feature + 1;
  }
}

const BITS = 19;

/** Hashes run from a word's end, so that one pass gives the hash of each of its endings. */
function hashBackwards(hashOfRest: number, code: number): number {
  return Math.imul(hashOfRest + code, 0x9e3779b1);
}

function hashOf(word: string): number {
  let hash = 0;
  for (let at = word.length - 1; at >= 0; at--) hash = hashBackwards(hash, word.charCodeAt(at));
  return hash;
}

/**
 * A map from words, for look-ups that mostly fail. A bit for each word's hash, all of which fit the processor's cache,
 * rules out most other words before a string is made or the map is touched.
 */
export class WordTable<Value> {
  readonly entries: ReadonlyMap<string, Value>;
  readonly #bits = new Int32Array(1 << (BITS - 5));
  readonly #longest: number = 0;

  constructor(entries: ReadonlyMap<string, Value>) {
    this.entries = entries;
    for (const word of entries.keys()) {
      const bit = hashOf(word) >>> (32 - BITS);
      this.#bits[bit >> 5] |= 1 << bit;
      this.#longest = Math.max(this.#longest, word.length);
    }
  }

  get(word: string): Value | undefined {
    return word.length <= this.#longest && this.#mayHold(hashOf(word)) ? this.entries.get(word) : undefined;
  }

  /** The longest word that ends at an offset of a text and that `mayStartAt` allows. */
  longestEndingAt(
    text: string,
    end: number,
    mayStartAt: (start: number) => boolean,
  ): { start: number; value: Value } | undefined {
    let found: { start: number; value: Value } | undefined;
    let hash = 0;
    for (let start = end - 1; start >= 0 && start >= end - this.#longest; start--) {
      hash = hashBackwards(hash, text.charCodeAt(start));
      if (!this.#mayHold(hash) || !mayStartAt(start)) continue;
      const value = this.entries.get(text.slice(start, end));
      if (value !== undefined) found = { start, value };
    }
    return found;
  }

  #mayHold(hash: number): boolean {
    const bit = hash >>> (32 - BITS);
    return (this.#bits[bit >> 5] & (1 << bit)) !== 0;
  }
}

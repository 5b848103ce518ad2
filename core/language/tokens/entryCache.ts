/** Something worked out once for each dictionary entry, by a token's `entry`. */
export class EntryCache<Value> {
  readonly #values: (Value | undefined)[] = [undefined];

  get(entry: number): Value | undefined {
    return entry < this.#values.length ? this.#values[entry] : undefined;
  }

  set(entry: number, value: Value): Value {
    // An array with gaps would be stored as a dictionary.
    while (this.#values.length < entry) this.#values.push(undefined);
    return (this.#values[entry] = value);
  }
}

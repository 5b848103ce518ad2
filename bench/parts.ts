/** Runs the named parts of a benchmark in turn, or all of them if none is named. */
export async function runParts(parts: Record<string, () => unknown>, named: readonly string[]): Promise<void> {
  const known = Object.keys(parts);
  const unknown = named.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`The parts are ${known.join(', ')}; not ${unknown}.`);
  for (const name of named.length > 0 ? named : known) {
    console.log(name);
    await parts[name]();
  }
}

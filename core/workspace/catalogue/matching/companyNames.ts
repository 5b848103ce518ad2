import { addTo } from '../../../collections.ts';
import { nameKey } from '../../../language/mentions/names/key.ts';
import { isSubsequence, isTransliteration, plainSpelling, soundOf } from './spelling.ts';

const SHORTEST_START = 3;

function startsWithReading(start: string, whole: string): boolean {
  return (
    start.length >= SHORTEST_START && [...whole].some((_, last) => isTransliteration(start, whole.slice(0, last + 1)))
  );
}

/** As ミスド is of ミスタードーナツ, and BANDAI of バンダイナムコ. Only a product in common makes that convincing. */
export function mayBeOneCompany(a: string, b: string): boolean {
  const [short, long] = [a, b].map(plainSpelling).sort((x, y) => x.length - y.length);
  if (short.length < 2) return false;
  if (long.includes(short) || startsWithReading(short, long) || startsWithReading(long, short)) return true;
  return short.length > 2 && short[0] === long[0] && /^[ァ-ー]+$/.test(short) && isSubsequence(short, long);
}

/** Finds, among many companies, those whose name starts with another's or is the same in another script. */
export class SimilarCompanies {
  readonly #byStart = new Map<string, { name: string; stem: string }[]>();

  constructor(names: readonly string[]) {
    for (const name of names) {
      const stem = stemOf(name);
      for (const start of startsOf(stem)) addTo(this.#byStart, start, { name, stem });
    }
  }

  to(name: string): string[] {
    const own = stemOf(name);
    const alike = startsOf(own)
      .flatMap((start) => this.#byStart.get(start) ?? [])
      .filter(({ stem }) => stem.startsWith(own) || own.startsWith(stem) || isTransliteration(own, stem));
    return [...new Set(alike.map((other) => other.name))].filter((other) => other !== name);
  }
}

function stemOf(name: string): string {
  return plainSpelling(nameKey(name)).replace(/^日本(?=[a-zァ-ー]{4})/, '');
}

function startsOf(stem: string): string[] {
  if (stem.length < 2) return [];
  const sound = soundOf(stem);
  return [
    stem.slice(0, /^[a-zァ-ー]/.test(stem) ? SHORTEST_START : 2),
    ...(sound.length >= SHORTEST_START ? [`~${sound}`] : []),
  ];
}

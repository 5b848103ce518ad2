// Derives dicts/generated/companies.txt from the company names in Sudachi's synonym dictionary (Apache-2.0).
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { companiesPath } from '../core/hierarchy/companies.ts';
import { foldWord } from '../core/hierarchy/words.ts';

interface SynonymGroup {
  /** `midashi` is the form and `bunya` its subject fields. */
  items: { midashi: string; bunya: string[]; expandControl: number }[];
}

const UNAMBIGUOUS = 0;
const WITHDRAWN = 2;

/** A group's representative name, then its other forms, less those that the dictionary marks as ambiguous (SB, フジ). */
function namesOf({ items }: SynonymGroup): string[] {
  return items
    .filter((item) => item.bunya.includes('企業名') && item.expandControl !== WITHDRAWN)
    .filter((item, index) => index === 0 || item.expandControl === UNAMBIGUOUS)
    .map((item) => item.midashi.replaceAll('\\u002C', ','));
}

// The package names an ES module entry that it does not ship, so it can only be required.
const synonyms = createRequire(import.meta.url)('sudachi-synonyms-dictionary') as {
  fetchDictionary(): Promise<SynonymGroup[]>;
};
const dictionary = await synonyms.fetchDictionary();
const groups = dictionary.map(namesOf).filter((names) => names.length > 0);
const claims = new Map<string, Set<string>>();
for (const names of groups) {
  const keys = names.map(foldWord).flatMap((key) => [key, key.replaceAll(' ', '')]);
  for (const key of keys) claims.set(key, (claims.get(key) ?? new Set<string>()).add(names[0]));
}
// A form that two companies share names neither, unless it is the representative name of one.
const lines = [...claims].flatMap(([key, owners]) => {
  const owner = owners.size === 1 ? [...owners][0] : [...owners].find((name) => foldWord(name) === key);
  return owner ? `${key}\t${owner}\n` : [];
});
mkdirSync(dirname(companiesPath()), { recursive: true });
writeFileSync(companiesPath(), lines.join(''));
console.log(`${lines.length} names of ${groups.length} companies`);

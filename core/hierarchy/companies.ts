import { readFileSync } from 'node:fs';
import { resourcePath } from '../resources.ts';
import { WordTable } from './wordTable.ts';

let representatives: WordTable<string> | undefined;

/** Written by tools/build-companies.ts: a folded name, a tab and the representative name on each line. */
export function companiesPath(): string {
  return resourcePath('dicts', 'generated', 'companies.txt');
}

function companies(): WordTable<string> {
  if (representatives) return representatives;
  const fields = readFileSync(companiesPath(), 'utf8').split(/[\t\n]/);
  const names = new Map<string, string>();
  for (let i = 0; i + 1 < fields.length; i += 2) names.set(fields[i], fields[i + 1]);
  return (representatives = new WordTable(names));
}

/** Each folded name, with the representative name of its company. */
export function companyNames(): ReadonlyMap<string, string> {
  return companies().entries;
}

/** The representative name of the company that a folded name means: NTTドコモ for docomo. */
export function companyGroupOf(key: string): string | undefined {
  return companies().get(key);
}

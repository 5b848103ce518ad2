// A variant is one way in which reports name a product and its company. Releases are made of variants, so the work of
// joining does not grow with the number of reports.
import { foldWord, type TypeId } from '../../hierarchy/hierarchy.ts';
import { nameKey } from '../../language/mentions/names/key.ts';
import type { Database } from '../store/database.ts';
import { loadHierarchy } from '../store/types.ts';
import { PRODUCT_TYPE } from '../../extraction/category/category.ts';
import { type Lexicon, likenessOf, reversed } from './matching/likeness.ts';
import { lookupKeys, readProductName } from './matching/productName.ts';
import type { Pending } from './pending.ts';

/** How a person's merges, splits and memos name reports. It outlasts extracting again. */
export interface Place {
  /** The name key. */
  product: string;
  /** `company:KEY` for every report that names that company, or `article:…` for one that was split off. */
  scope: string;
}

export interface Variant extends Place {
  id: number;
  wording: string;
  /** Empty if the reports name no company. */
  company_key: string;
  company: string | null;
  reports: number;
  release_id: number | null;
}

export type Naming = Omit<Variant, 'id' | 'reports' | 'release_id'>;

/** A lookup key that more variants share is too common to suggest that two of them are alike. */
const MOST_HOLDERS = 64;

export function companyScope(companyKey: string): string {
  return `company:${companyKey}`;
}

export function isSplitOff({ scope }: Place): boolean {
  return !scope.startsWith(companyScope(''));
}

/** The hierarchy is read only when two companies report one name, which is seldom. */
function lexiconOf(database: Database): Lexicon {
  const isAny = (types: readonly TypeId[], ...kinds: TypeId[]): boolean =>
    types.some((type) => kinds.some((kind) => loadHierarchy(database).subsumes(kind, type)));
  return {
    tradeOf(company) {
      const types = loadHierarchy(database).typesOfWord(nameKey(company));
      if (isAny(types, 'telecom-carrier')) return 'carrier';
      return isAny(types, 'distributor', 'e-commerce-company', 'restaurant-company') ? 'shop' : undefined;
    },
    describes: (wording) => isAny(loadHierarchy(database).typesOfCompound(foldWord(wording)), PRODUCT_TYPE),
  };
}

export function linkVariant(database: Database, variant: Naming & { id: number }, pending: Pending): void {
  pending.variants.add(variant.id);
  if (isSplitOff(variant)) return;
  const own = { name: readProductName(variant.wording), company: variant.company };
  const others = new Set<number>();
  for (const key of new Set(lookupKeys(own.name, own.company))) {
    const holders = database.column<number>('SELECT variant FROM variant_keys WHERE key = ?', key);
    if (holders.length >= MOST_HOLDERS && !key.startsWith('=')) continue;
    for (const holder of holders.slice(0, MOST_HOLDERS)) if (holder !== variant.id) others.add(holder);
    database.run('INSERT INTO variant_keys VALUES (?, ?)', key, variant.id);
  }
  for (const id of others) {
    const { wording, company } = database.row<Variant>('SELECT wording, company FROM variants WHERE id = ?', id)!;
    const likeness = likenessOf(own, { name: readProductName(wording), company }, lexiconOf(database));
    if (!likeness) continue;
    const insert = 'INSERT INTO variant_links VALUES (?, ?, ?), (?, ?, ?)';
    database.run(insert, variant.id, id, likeness, id, variant.id, reversed(likeness));
  }
}

export function unlinkVariant(database: Database, id: number, pending: Pending): void {
  database.run('DELETE FROM variant_keys WHERE variant = ?', id);
  for (const other of database.column<number>('DELETE FROM variant_links WHERE variant = ? RETURNING other', id)) {
    database.run('DELETE FROM variant_links WHERE variant = ? AND other = ?', other, id);
    pending.variants.add(other);
  }
}

/** Counts one more report. A new variant has a claim to `releaseId`, so that a corrected row stays selected. */
export function enterVariant(database: Database, naming: Naming, releaseId: number | null, pending: Pending): Variant {
  const known = database.row<Variant>(
    `UPDATE variants SET reports = reports + 1
      WHERE product = :product AND scope = :scope AND company_key = :company_key AND wording = :wording RETURNING *`,
    naming,
  );
  if (known) return known;
  const variant = database.row<Variant>(
    `INSERT INTO variants VALUES (NULL, :product, :scope, :company_key, :wording, :company, 1, :releaseId) RETURNING *`,
    { ...naming, releaseId },
  )!;
  linkVariant(database, variant, pending);
  return variant;
}

export function leaveVariant(database: Database, id: number, pending: Pending): void {
  database.run('UPDATE variants SET reports = reports - 1 WHERE id = ?', id);
  pending.shrunk.add(id);
}

export function loadVariant(database: Database, id: number): Variant | undefined {
  return database.row('SELECT * FROM variants WHERE id = ?', id);
}

export function variantsOf(database: Database, releaseId: number): Variant[] {
  return database.rows('SELECT * FROM variants WHERE release_id = ? ORDER BY product, scope, wording', releaseId);
}

export function variantsAt(database: Database, { product, scope }: Place): Variant[] {
  return database.rows('SELECT * FROM variants WHERE product = ? AND scope = ?', product, scope);
}

/** Each place once. */
export function placesOf(places: readonly Place[]): Place[] {
  return [...new Map(places.map(({ product, scope }) => [`${product}\n${scope}`, { product, scope }])).values()];
}

// Brings the releases up to date with their reports, touching only those that a write reached.
import { addTo } from '../../collections.ts';
import { LIST } from '../store/conditions.ts';
import type { Database } from '../store/database.ts';
import { advance, setting } from '../store/settings.ts';
import { storedSlots } from '../store/slots.ts';
import { clustersOf, type Member } from './matching/clusters.ts';
import type { Likeness } from './matching/likeness.ts';
import type { Pending } from './pending.ts';
import { summarise } from './summarise.ts';
import { type Report, SAVE_RELEASE } from './tables.ts';
import { unlinkVariant, type Variant, variantsOf } from './variants.ts';

interface Neighbour extends Variant {
  family: string | null;
  links: { other: number; likeness: Likeness }[];
}

const OF_RELEASE = 'SELECT id FROM variants WHERE release_id = ?';
const OF_FAMILY = 'SELECT id FROM groupings JOIN variants USING (product, scope) WHERE family = ?';
const DISTINCT = `SELECT id FROM distinctions JOIN variants ON variants.product = other_product AND variants.scope = other_scope
  WHERE distinctions.product = ? AND distinctions.scope = ?`;

function dropEmptyVariants(database: Database, pending: Pending): void {
  for (const id of pending.shrunk) {
    const releaseId = database.value('DELETE FROM variants WHERE id = ? AND reports = 0 RETURNING release_id', id);
    if (releaseId === undefined) continue;
    unlinkVariant(database, id, pending);
    for (const other of database.column<number>(OF_RELEASE, releaseId)) pending.variants.add(other);
  }
}

/** The given variants and all whose release can depend on them, in an order that does not depend on their history. */
function neighbourhoodOf(database: Database, ids: Iterable<number>): Neighbour[] {
  const reached = new Set(ids);
  const groupsSeen = new Set<unknown>([null]);
  const neighbours: Neighbour[] = [];
  for (const id of reached) {
    const variant = database.row<Omit<Neighbour, 'links'>>(
      'SELECT * FROM variants LEFT JOIN groupings USING (product, scope) WHERE id = ?',
      id,
    );
    if (!variant) continue;
    const links = database.rows<Neighbour['links'][number]>(
      `SELECT other, likeness FROM variant_links WHERE variant = ? AND likeness <> 'likely'`,
      id,
    );
    neighbours.push({ ...variant, links });
    for (const { other } of links) reached.add(other);
    for (const [select, group] of [
      [OF_RELEASE, variant.release_id],
      [OF_FAMILY, variant.family],
    ] as const) {
      if (groupsSeen.has(group)) continue;
      groupsSeen.add(group);
      for (const other of database.column<number>(select, group)) reached.add(other);
    }
  }
  const nameOf = ({ product, scope, wording }: Variant): string => `${product}\n${scope}\n${wording}`;
  return neighbours.sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1));
}

function clustersAmong(database: Database, variants: Neighbour[]): Variant[][] {
  const positions = new Map(variants.map(({ id }, at) => [id, at]));
  const members = variants.map(({ family, links, product, scope }): Member => ({
    family,
    links: links
      .map(({ other, likeness }): [number, Likeness] => [positions.get(other)!, likeness])
      .sort(([a], [b]) => a - b),
    distinct: database.column<number>(DISTINCT, product, scope).flatMap((id) => positions.get(id) ?? []),
  }));
  return clustersOf(members).map((cluster) => cluster.map((at) => variants[at]));
}

function newReleaseId(database: Database): number {
  advance(database, 'last_release');
  return setting(database, 'last_release');
}

/** A release's id goes with its most reported variant, so that it stays selected on screen and few reports move. */
function assignReleases(database: Database, clusters: Variant[][], pending: Pending): void {
  const ids = new Map<Variant[], number>();
  const taken = new Set<number>();
  const claims = clusters.flatMap((cluster) => cluster.map((variant) => ({ cluster, ...variant })));
  for (const { cluster, release_id: id } of claims.sort((a, b) => b.reports - a.reports || a.id - b.id)) {
    if (id === null) continue;
    pending.releases.add(id);
    if (ids.has(cluster) || taken.has(id)) continue;
    ids.set(cluster, id);
    taken.add(id);
  }
  for (const cluster of clusters) {
    const id = ids.get(cluster) ?? newReleaseId(database);
    for (const variant of cluster.filter(({ release_id }) => release_id !== id)) {
      database.run('UPDATE variants SET release_id = ? WHERE id = ?', id, variant.id);
      const move = 'UPDATE reports SET release_id = ? WHERE variant = ? RETURNING id';
      for (const report of database.column<number>(move, id, variant.id)) pending.reports.add(report);
    }
  }
}

function reportsWithIds(database: Database, ids: string): Report[] {
  return database.rows(`SELECT * FROM reports WHERE id IN ${LIST}`, ids);
}

/** All of a release's reports are read only if one that decided its row has changed or left. */
function reportsToWeigh(database: Database, id: number, changed: Report[], pending: Pending): Report[] {
  const ids = database.value<string>('SELECT decisive FROM releases WHERE id = ?', id) ?? '[]';
  const intact = reportsWithIds(database, ids).filter((report) => !pending.reports.has(report.id));
  if (intact.length > 0 && intact.length === (JSON.parse(ids) as number[]).length) return [...intact, ...changed];
  return database.rows('SELECT * FROM reports WHERE release_id = ?', id);
}

function saveReleases(database: Database, pending: Pending): void {
  const changes = new Map([...pending.releases].map((id): [number, Report[]] => [id, []]));
  for (const report of reportsWithIds(database, JSON.stringify([...pending.reports]))) {
    addTo(changes, report.release_id!, report);
  }
  const slots = storedSlots(database);
  for (const [id, changed] of changes) {
    const variants = variantsOf(database, id);
    if (variants.length === 0) database.run('DELETE FROM releases WHERE id = ?', id);
    else database.run(SAVE_RELEASE, summarise(id, reportsToWeigh(database, id, changed, pending), variants, slots));
  }
}

export function regroup(database: Database, pending: Pending): void {
  dropEmptyVariants(database, pending);
  assignReleases(database, clustersAmong(database, neighbourhoodOf(database, pending.variants)), pending);
  saveReleases(database, pending);
}

// What a person has said about which reports are one product.
import { randomUUID } from 'node:crypto';
import { UserError } from '../../errors.ts';
import { findState } from '../store/articleState.ts';
import { LIST } from '../store/conditions.ts';
import type { Database } from '../store/database.ts';
import { Pending } from './pending.ts';
import { refreshReports, reportScope } from './reports.ts';
import { locateReport, type Report } from './tables.ts';
import { isSplitOff, type Place, placesOf, type Variant, variantsAt, variantsOf } from './variants.ts';

/** The places of one family are one release, and no other family joins them. */
export interface Grouping extends Place {
  /** Null for no grouping. */
  family: string | null;
}

/** Two places that are different products, however alike their names. */
export interface Distinction {
  places: [Place, Place];
  holds: boolean;
}

export interface Decisions {
  groupings: Grouping[];
  distinctions?: Distinction[];
}

export interface Plan {
  before: Decisions;
  after: Decisions;
}

const THE_PAIR = 'distinctions WHERE product = ? AND scope = ? AND other_product = ? AND other_scope = ?';

const columnsOf = (...places: Place[]): string[] => places.flatMap(({ product, scope }) => [product, scope]);

function plan(database: Database, together: Place[], apart: [Place, Place][]): Plan {
  const family = `manual:${randomUUID().slice(0, 13)}`;
  const familyAt = (place: Place): string | null =>
    database.value<string>('SELECT family FROM groupings WHERE product = ? AND scope = ?', ...columnsOf(place)) ?? null;
  const pairs = apart.filter((pair) => database.count(THE_PAIR, ...columnsOf(...pair)) === 0);
  return {
    before: {
      groupings: together.map((place) => ({ ...place, family: familyAt(place) })),
      distinctions: pairs.map((places) => ({ places, holds: false })),
    },
    after: {
      groupings: together.map((place) => ({ ...place, family })),
      distinctions: pairs.map((places) => ({ places, holds: true })),
    },
  };
}

function pairsOf(these: Place[], those: Place[]): [Place, Place][] {
  return placesOf(these).flatMap((a) => placesOf(those).map((b): [Place, Place] => [a, b]));
}

function variantsOfChosen(database: Database, releaseId: number): Variant[] {
  const variants = variantsOf(database, releaseId);
  if (variants.length === 0) throw new UserError('release-not-found');
  return variants;
}

export function planMerge(database: Database, releaseIds: number[]): Plan {
  return plan(database, placesOf(releaseIds.flatMap((id) => variantsOfChosen(database, id))), []);
}

export function planDismissal(database: Database, [a, b]: [number, number]): Plan {
  if (a === b) throw new UserError('release-not-found');
  return plan(database, [], pairsOf(variantsOfChosen(database, a), variantsOfChosen(database, b)));
}

function placeOfReport(database: Database, { id, product }: Report): Place {
  const { articleId, position } = locateReport(id);
  return { product, scope: reportScope(articleId, findState(database, articleId)!.templates, position) };
}

/** Where every report of a name leaves, later reports of that name follow them. Otherwise only those chosen leave. */
export function planSplit(database: Database, reportIds: number[]): Plan {
  const reports = database.rows<Report>(`SELECT * FROM reports WHERE id IN ${LIST}`, JSON.stringify(reportIds));
  if (reports.length < new Set(reportIds).size) throw new UserError('release-not-found');
  const releaseIds = new Set(reports.map(({ release_id }) => release_id!));
  const variants = [...releaseIds].flatMap((id) => variantsOf(database, id));
  const staying = variants.filter(
    ({ id, reports: all }) => reports.filter(({ variant }) => variant === id).length < all,
  );
  if (staying.length === 0 && releaseIds.size === 1) throw new UserError('nothing-to-split');
  const leavesWhole = (variant: Variant): boolean =>
    !isSplitOff(variant) &&
    !staying.some(({ product, company }) => product === variant.product && company === variant.company);
  const whole = variants.filter(leavesWhole);
  const singles = reports.filter(({ variant }) => !whole.some(({ id }) => id === variant));
  const together = placesOf([...whole, ...singles.map((report) => placeOfReport(database, report))]);
  return plan(database, together, pairsOf(whole, staying));
}

export function saveDecisions(database: Database, { groupings, distinctions = [] }: Decisions): Pending {
  const pending = new Pending();
  for (const { product, scope, family } of groupings) {
    if (family) database.run('REPLACE INTO groupings VALUES (?, ?, ?)', product, scope, family);
    else database.run('DELETE FROM groupings WHERE product = ? AND scope = ?', product, scope);
  }
  for (const { places, holds } of distinctions) {
    for (const pair of [columnsOf(...places), columnsOf(...places.toReversed())]) {
      database.run(holds ? 'REPLACE INTO distinctions VALUES (?, ?, ?, ?)' : `DELETE FROM ${THE_PAIR}`, ...pair);
    }
  }
  const articleIds = groupings.flatMap(({ scope }) => /^article:(\d+)/.exec(scope)?.[1] ?? []).map(Number);
  refreshReports(database, articleIds, pending);
  for (const place of [...groupings, ...distinctions.flatMap(({ places }) => places)]) {
    for (const { id } of variantsAt(database, place)) pending.variants.add(id);
  }
  return pending;
}

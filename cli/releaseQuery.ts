// The rows that the options of definitions/filters.ts ask for.
import { resolve } from 'node:path';
import { slotNamed } from '../core/exchange/labels/slotNames.ts';
import { foldWord } from '../core/hierarchy/hierarchy.ts';
import type { News, ReleaseFilter, ReleaseQuery, TypeRow } from '../core/workspace/api/index.ts';
import { PRODUCT_TYPE } from '../core/extraction/category/category.ts';
import { priceBandOf } from '../core/workspace/catalogue/priceBands.ts';
import { usuallyDescends } from '../core/workspace/display/sorts.ts';
import { CATALOGUE_WORDS } from '../core/workspace/display/wording.ts';
import type { Workspace } from '../core/workspace/open.ts';
import { wrongCall } from './terminal.ts';

type NamedAlike =
  | 'search'
  | 'minPrice'
  | 'maxPrice'
  | 'batch'
  | 'folder'
  | 'outlet'
  | 'articleFrom'
  | 'articleTo'
  | 'minConfidence'
  | 'maxConfidence'
  | 'conflicting'
  | 'suggested'
  | 'excludedBefore';

export interface FilterOptions extends Pick<ReleaseFilter, NamedAlike>, Partial<Pick<ReleaseQuery, 'by' | 'sort'>> {
  view?: string;
  company?: string[];
  category?: string[];
  month?: string[];
  from?: string;
  to?: string;
  priceBand?: number[];
  only?: News['kind'];
  since?: number;
  status?: ReleaseFilter['statuses'];
  empty?: string;
  order?: 'ascending' | 'descending';
}

const NO_CATEGORY = ['none', ...CATALOGUE_WORDS.noCategory].map(foldWord);
const MOST_NAMES_LISTED = 30;

/** A name that is mistyped must not pass for a view with no rows. */
function unknown(what: string, given: string | number, known: (string | number)[]): never {
  const listed = known.slice(0, MOST_NAMES_LISTED).join(', ') + (known.length > MOST_NAMES_LISTED ? ', …' : '');
  throw wrongCall(`The workspace has no ${what} "${given}". It has: ${listed || 'none'}.`);
}

function named<Item>(what: string, given: string, items: Item[], nameOf: (item: Item) => string): Item {
  const names = items.map(nameOf);
  const at = names.includes(given) ? names.indexOf(given) : names.map(foldWord).indexOf(foldWord(given));
  return items[at] ?? unknown(what, given, names);
}

function categoryIds(names: string[], types: TypeRow[]): (string | null)[] {
  const ids = new Set([PRODUCT_TYPE]);
  for (const { id, parent } of types) if (parent && ids.has(parent)) ids.add(id);
  const isMajor = ({ parent }: TypeRow): number => Number(parent === PRODUCT_TYPE);
  const categories = types.filter(({ id }) => ids.has(id)).sort((a, b) => isMajor(b) - isMajor(a));
  return names.map((name) => {
    if (ids.has(name)) return name;
    return NO_CATEGORY.includes(foldWord(name)) ? null : named('category', name, categories, (type) => type.name).id;
  });
}

async function filterOf(workspace: Workspace, options: FilterOptions): Promise<ReleaseFilter> {
  const { search, minPrice, maxPrice, batch, articleFrom, articleTo, minConfidence, maxConfidence } = options;
  const { category, outlet, folder, only, since, empty, conflicting, suggested, excludedBefore } = options;
  const batches = (await workspace.listBatches()).map(({ id }) => id);
  for (const id of [batch, since]) if (id && !batches.includes(id)) unknown('batch', id, batches);
  const { slots } = await workspace.getSummary();
  const slotIds = slots.map(({ id }) => id);
  const filter: ReleaseFilter = {
    search,
    minPrice,
    maxPrice,
    batch,
    articleFrom,
    articleTo,
    minConfidence,
    maxConfidence,
    conflicting,
    suggested,
    excludedBefore,
    companies: options.company,
    categories: category && categoryIds(category, await workspace.getHierarchy()),
    periods: options.month,
    dateFrom: options.from,
    dateTo: options.to,
    priceBands: options.priceBand?.map((yen) => priceBandOf(yen)!.from),
    folder: folder && resolve(folder),
    outlet: outlet && named('outlet', outlet, await workspace.listOutlets(), String),
    news: only && { kind: only, since: since ?? batches.at(0) ?? 1 },
    statuses: options.status,
    emptySlot: empty && (slotNamed(empty, slots)?.id ?? unknown('slot', empty, slotIds)),
  };
  return Object.fromEntries(Object.entries(filter).filter(([, value]) => value !== undefined));
}

export async function queryOf(
  workspace: Workspace,
  options: FilterOptions,
  defaultUnit: ReleaseQuery['by'],
): Promise<ReleaseQuery> {
  const { view, by, sort, order } = options;
  const base: ReleaseQuery =
    view === undefined
      ? { by: defaultUnit, filter: {}, sort: 'release_date', descending: true }
      : named('view', view, await workspace.listViews({}), ({ name }) => name).query;
  const usualOrder = sort ? usuallyDescends(sort) : base.descending;
  return {
    by: by ?? base.by,
    filter: { ...base.filter, ...(await filterOf(workspace, options)) },
    sort: sort ?? base.sort,
    descending: order ? order === 'descending' : usualOrder,
  };
}

import { z } from 'zod';
import type { Span } from '../../span.ts';
import type { Fill, Template } from '../../extraction/templates/template.ts';
import { RELEASE_SORTS } from '../display/sorts.ts';
import { articleFilter, type ReviewStatus, reviewStatus } from './articles.ts';
import type { TypeRef } from './hierarchy.ts';
import { probability, day, id, name, nothing, type Page, paging, takes } from './method.ts';

const anyOf = <Item extends z.ZodType>(item: Item): z.ZodOptional<z.ZodArray<Item>> =>
  z.array(item).max(1000).optional();

/**
 * Releases by what the imports from batch `since` on say of them. `new`: none reported it before. `again`: some did.
 * `changed`: those of `again` whose release date or price is now another.
 */
const news = z.object({ since: id, kind: z.enum(['new', 'again', 'changed']) });
export type News = z.infer<typeof news>;

/** Every condition given must hold. In a list any value may match, and null matches a row that has none. */
export const releaseFilter = z.object({
  /** Words parted by spaces, each found in some fill, a spelling of the product or company, or the memo. */
  search: z.string().max(200).optional(),
  /** Names or aliases, in any width or case. */
  companies: anyOf(name),
  /** Type ids; the types beneath them match too. */
  categories: anyOf(name.nullable()),
  /** As in `ReleaseRow`. */
  periods: anyOf(name.nullable()),
  /** Each band by its `from`. */
  priceBands: anyOf(z.number().nullable()),
  /** On the release date. 9月 is in any range that touches September; 今夏 only in one that holds all summer. */
  dateFrom: day.optional(),
  dateTo: day.optional(),
  /** In yen. */
  minPrice: z.number().optional(),
  maxPrice: z.number().optional(),
  /** One article that reports the release meets all of these. */
  ...articleFilter.pick({ batch: true, folder: true, outlet: true }).shape,
  articleFrom: day.optional(),
  articleTo: day.optional(),
  news: news.optional(),
  statuses: anyOf(reviewStatus),
  /** Inclusive, on the confidence as it is shown: rounded down to a whole percent. */
  minConfidence: probability.optional(),
  maxConfidence: probability.optional(),
  emptySlot: name.optional(),
  /** Only releases whose articles disagree on the release date or the price. */
  conflicting: z.boolean().optional(),
  /** Only releases that may be the same product as another. */
  suggested: z.boolean().optional(),
  /** As in `ReleaseRow`. */
  excludedBefore: z.boolean().optional(),
});
export type ReleaseFilter = z.infer<typeof releaseFilter>;

/** One row for each template, or for each release however many articles report it. */
const by = z.enum(['template', 'release']);

/** The table, the charts and the export all take this, so they show the same rows. */
export const releaseSelection = { by: by.default('template'), filter: releaseFilter.default({}) };

export const releaseOrder = {
  /** Empty values come last in either direction. */
  sort: z.enum(RELEASE_SORTS).default('release_date'),
  descending: z.boolean().default(true),
};

export type ReleaseSelection = z.output<z.ZodObject<typeof releaseSelection>>;
export type ReleaseQuery = z.output<z.ZodObject<typeof releaseSelection & typeof releaseOrder>>;

/** In yen, as the article gives the price, with or without tax. The highest band has no `below`. */
export interface PriceBand {
  from: number;
  below: number | null;
}

export interface RowCategory extends TypeRef {
  /** The major category, the minor one, and so on down to this one. */
  path: TypeRef[];
  /** Null where it is only the type of the product's noun. */
  confidence: number | null;
  /** A person chose it. */
  checked: boolean;
}

export interface ValueChange {
  slot: string;
  before: Fill;
  after: Fill;
}

export interface ReleaseRow {
  /** Unique in its list. */
  key: string;
  /** The release that it is or belongs to. */
  releaseId: string;
  /** By release, each slot comes from the best report that fills it: a person's first, then the latest. */
  fills: Template;
  /** The slots whose value a person set or confirmed. */
  checked: string[];
  /** The name that the aliases of the company's fill share. */
  company: string | null;
  /** That one first, and then those that other reports name, such as the carrier of a maker's phone. */
  companies: string[];
  category: RowCategory | null;
  /** The month of release: YYYY-MM, or --MM with no known year. YYYY for a season, quarter, half or year. */
  period: string | null;
  priceBand: PriceBand | null;
  /** Of the least certain fill; 1 once reviewed. */
  confidence: number;
  /** How many templates report the release. */
  reports: number;
  /** The slots on which they disagree: the release date or the price. 9月 and 9月5日 agree. */
  conflicts: string[];
  /** Empty unless the filter has `news`. */
  changes: ValueChange[];
  /** How many other releases may be the same product. */
  suggestions: number;
  /** A person excluded a row of this name, another article reports it, and it has not been confirmed. */
  excludedBefore: boolean;
  memo: string;
  /** The article that supplies the product, the template's position there, and where the product stands. */
  articleId: number;
  template: number;
  span: Span | null;
  title: string;
  articleDate: string | null;
  /** `reviewed` if a person confirmed every value; otherwise that of the least checked article that supplies one. */
  status: ReviewStatus;
}

/** A sentence in which some of a row's values stand. Every offset is into the article. */
export interface ValueSource {
  articleId: number;
  template: number;
  title: string;
  start: number;
  text: string;
  /** Whether the sentence goes on before it, and after it. */
  isCut: [boolean, boolean];
  values: (Span & { slot: string })[];
}

export interface DifferingValue {
  fill: Fill;
  /** The `key` of the latest report that gives it, and the first article that does. */
  key: string;
  articleId: number;
  articleDate: string | null;
  reports: number;
}

export interface ReleaseDetail {
  release: ReleaseRow;
  sentences: ValueSource[];
  /** One for each template, the latest first. Of a great many, the last 200 imported and those that supply a value. */
  reports: ReleaseRow[];
  /** For each slot in conflict, its different values, from the earliest article to the latest. */
  conflicts: { slot: string; values: DifferingValue[] }[];
  /** Releases that may be the same product. */
  suggestions: ReleaseRow[];
}

export interface CategoryCount {
  /** Null for the rows that have none. */
  category: TypeRef | null;
  /** Null for a major category. */
  parent: string | null;
  count: number;
}

/** Each count is that of the rows which the filter selects once its condition of that kind is this one value. */
export interface ReleaseCharts {
  periods: { period: string | null; count: number }[];
  /** The 30 largest. */
  companies: { company: string; count: number }[];
  categories: CategoryCount[];
  priceBands: { band: PriceBand | null; count: number }[];
}

export interface View {
  name: string;
  query: ReleaseQuery;
  /** How many of its rows are `new` from the given batch on. */
  newRows: number;
}

export interface Company {
  name: string;
  /** The spellings that count as this company. */
  aliases: string[];
  templates: number;
}

const companyEdit = z.object({
  name,
  /** Spellings to count as `name` from now on. The name of a company brings all its aliases along. */
  aliases: z.array(name).max(1000).default([]),
  /** Spellings of `name` that are to stand alone again. */
  removed: z.array(name).max(1000).default([]),
});
export type CompanyEdit = z.output<typeof companyEdit>;

const key = z.string().min(1).max(40);

export const MOST_ROWS_EDITED = 10_000;

const rowsEdit = z.object({
  by: by.default('release'),
  keys: z.array(key).min(1).max(MOST_ROWS_EDITED),
  edit: z.discriminatedUnion('kind', [
    /** As `editValue` in Review. For the company, some of the row's own parted by 、 are the ones to keep. */
    z.object({ kind: z.literal('setValue'), slot: name, text: z.string().trim().min(1).max(500) }),
    z.object({ kind: z.literal('clearValue'), slot: name }),
    /** A type id, or null for none. Fails with `not-a-category`. */
    z.object({ kind: z.literal('setCategory'), category: name.nullable() }),
    /** An article all of whose values are confirmed becomes `reviewed`. */
    z.object({ kind: z.literal('confirmRows') }),
    /** Removes the rows' templates. An article that is left with none is `reviewed` as having no release. */
    z.object({ kind: z.literal('excludeRows') }),
  ]),
});
export type RowsEdit = z.output<typeof rowsEdit>;
export type RowEdit = RowsEdit['edit'];

export type CatalogueAction =
  RowEdit['kind'] | 'mergeReleases' | 'splitRelease' | 'dismissSuggestion' | 'setMemo' | 'setCompanyAliases';

export const releaseMethods = {
  listReleases: takes(z.object({ ...releaseSelection, ...releaseOrder, ...paging })).returns<Page<ReleaseRow>>(),
  /** By the `key` of a row. Fails with `release-not-found`. */
  getRelease: takes(z.object({ key, by: by.default('release') })).returns<ReleaseDetail>(),
  getReleaseCharts: takes(z.object(releaseSelection)).returns<ReleaseCharts>(),
  /** How many rows each filter selects. */
  countReleases: takes(z.object({ by: releaseSelection.by, filters: z.array(releaseFilter).max(100) })).returns<
    number[]
  >(),
  /** Those that some release has, the largest first. */
  listCategories: takes(nothing).returns<CategoryCount[]>(),
  /** For each id, its name, or null if it is no category. */
  nameCategories: takes(z.object({ ids: z.array(name).max(1000) })).returns<Record<string, string | null>>(),
  listPriceBands: takes(nothing).returns<readonly PriceBand[]>(),
  /** Of every row, to edit them all. Fails with `too-many-rows`. */
  listReleaseKeys: takes(z.object({ ...releaseSelection, ...releaseOrder })).returns<string[]>(),
  /** One undo step, saved to disk before it answers. */
  editRows: takes(rowsEdit).returns<void>(),
  /** Undoable. Later reports of any of them join the merged release. */
  mergeReleases: takes(z.object({ releaseIds: z.array(key).min(2).max(1000) })).returns<{ releaseId: string }>(),
  /** Undoable. Moves the reports with these `key`s into a release of their own. Fails with `nothing-to-split`. */
  splitRelease: takes(z.object({ keys: z.array(key).min(1).max(1000) })).returns<{ releaseId: string }>(),
  /** Undoable. The two are different products, and are not suggested as one again. */
  dismissSuggestion: takes(z.object({ releaseIds: z.tuple([key, key]) })).returns<void>(),
  /** Undoable. An empty text removes the memo. */
  setMemo: takes(z.object({ releaseId: key, text: z.string().trim().max(2000) })).returns<void>(),
  listViews: takes(z.object({ since: id.optional() })).returns<View[]>(),
  /** Replaces a view of that name. Fails with `too-many-views`. */
  saveView: takes(z.object({ name, ...releaseSelection, ...releaseOrder })).returns<void>(),
  deleteView: takes(z.object({ name })).returns<void>(),
  /** The most reported first. Well-known aliases are joined from the start. */
  listCompanies: takes(z.object({ search: z.string().max(200).optional(), ...paging })).returns<Page<Company>>(),
  /** For each name, the companies that may be the same one. */
  findSimilarCompanies: takes(z.object({ names: z.array(z.string().max(2000)).max(1000) })).returns<string[][]>(),
  /** Undoable. To rename a company or join it to another, give its name as an alias of the new name. */
  setCompanyAliases: takes(companyEdit).returns<Company>(),
};

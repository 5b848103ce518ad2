import { UserError } from '../../errors.ts';
import type { BodyColumnProblem } from '../../messages/files.ts';
import type { TableRow } from './sheet.ts';
import { bestHeader, foldHeader, HEADER_SEARCH_ROWS } from './header.ts';

/** Folded column names in tiers: a name of an earlier tier wins, and two of one tier are ambiguous. */
const inTiers = (...lists: string[]): string[][] => lists.map((list) => list.split(/\s+/));

export const BODY_NAMES = inTiers(
  `本文 記事本文 全文 記事全文 内容 記事内容 テキスト
  body articlebody bodytext fulltext articletext text content contents`,
  '記事 文章 原文 リリース article story',
);
export const TITLE_NAMES = inTiers(
  '見出し 見出 記事見出し タイトル 記事タイトル title headline articletitle',
  '件名 題名 表題 標題 記事名 subject heading',
);
export const DATE_NAMES = inTiers(
  `記事日付 記事の日付 掲載日 掲載日時 掲載年月日 配信日 配信日時 公開日 公開日時 発行日 投稿日 投稿日時
  articledate published publishedat publisheddate publishdate publicationdate datepublished pubdate`,
  '日付 日時 年月日 date datetime timestamp posted postedat',
);
const OUTLET_NAMES = inTiers(
  '媒体 媒体名 掲載媒体 掲載紙 掲載誌 紙誌名 新聞名 メディア メディア名 outlet publication',
  '出典 出所 配信元 情報源 サイト名 source publisher media site sitename',
);
const URL_NAMES = inTiers('url 記事url 掲載url articleurl', 'リンク link permalink');
/** In a table of articles these date the article; in a table of templates they are a slot. */
const ANNOUNCEMENT_NAMES = ['発表日', '発表日時'];
export const ARTICLE_COLUMN_NAMES = new Set([BODY_NAMES, TITLE_NAMES, DATE_NAMES].flat(2));

const SAMPLE_ROWS = 200;

/** The user can answer this refusal by giving one of `columns` as `bodyColumn`. */
export class BodyColumnError extends UserError {
  readonly columns: string[];
  readonly isAmbiguous: boolean;

  constructor(problem: BodyColumnProblem) {
    super('table-body-column', problem);
    this.columns = problem.columns;
    this.isAmbiguous = problem.isAmbiguous ?? false;
  }
}

export interface ArticleColumns {
  /** An index into the rows; -1 if the table has no header. */
  header: number;
  body: number;
  /** -1 if there is none. */
  title: number;
  date: number;
  outlet: number;
  url: number;
}

export function columnsNamed(names: string[], tiers: string[][]): number[] {
  const matches = tiers.map((tier) => names.flatMap((name, column) => (tier.includes(name) ? [column] : [])));
  return matches.find((columns) => columns.length > 0) ?? [];
}

/** The columns in which most cells are Japanese sentences. */
function proseColumns(rows: TableRow[]): number[] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const width = Math.max(0, ...sample.map((row) => row.cells.length));
  return [...Array(width).keys()].filter(
    (column) =>
      sample.filter(({ cells }) => cells[column]?.length >= 20 && /[。｡．]/.test(cells[column])).length * 2 >
      sample.length,
  );
}

/** With no known name to go by: the last row of short cells above the first article. */
function headerByShape(rows: TableRow[]): number {
  const [column] = proseColumns(
    rows.slice(-SAMPLE_ROWS).filter(({ cells }) => cells.some((cell) => cell.length >= 20)),
  );
  if (column === undefined) return 0;
  return rows.slice(0, HEADER_SEARCH_ROWS).findIndex(({ cells }) => /[。｡．]/.test(cells[column] ?? '')) - 1;
}

export function findArticleColumns(rows: TableRow[], bodyColumn?: string, knownHeader?: number): ArticleColumns {
  const chosen = bodyColumn === undefined ? undefined : foldHeader(bodyColumn);
  const named =
    knownHeader ??
    bestHeader(rows, (names) => names.filter((name) => name === chosen || ARTICLE_COLUMN_NAMES.has(name)).length);
  const header = named >= 0 ? named : Math.max(-1, headerByShape(rows));
  const written = rows[header]?.cells.map((cell) => cell.trim()) ?? [];
  const names = written.map(foldHeader);
  const [title = -1] = columnsNamed(names, TITLE_NAMES);
  const [date = -1] = columnsNamed(names, [...DATE_NAMES, ANNOUNCEMENT_NAMES]);
  const [outlet = -1] = columnsNamed(names, OUTLET_NAMES);
  const [url = -1] = columnsNamed(names, URL_NAMES);
  if (header < 0 && rows[0].cells.filter((cell) => /\S/.test(cell)).length > 1) {
    throw new UserError('table-no-header');
  }
  // The choice is made for one table, and other tables that are opened with it keep their own body column.
  const exact = bodyColumn === undefined ? -1 : written.indexOf(bodyColumn.trim());
  let bodies = exact >= 0 ? [exact] : columnsNamed(names, chosen ? [[chosen], ...BODY_NAMES] : BODY_NAMES);
  if (bodies.length === 0 && !chosen)
    bodies = proseColumns(rows.slice(header + 1)).filter((column) => column !== title);
  if (bodies.length === 1) return { header, body: bodies[0], title, date, outlet, url };
  if (bodies.length > 1) {
    throw new BodyColumnError({ columns: bodies.map((column) => written[column] ?? ''), isAmbiguous: true });
  }
  throw new BodyColumnError({ columns: written.filter(Boolean), ...(chosen && { missing: bodyColumn }) });
}

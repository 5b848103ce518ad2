import type { ArticleDetail, ArticleRow } from '../api/articles.ts';
import type { Article, PlaceInFile } from '../../articles/article.ts';
import { UserError } from '../../errors.ts';
import type { TypeId } from '../../hierarchy/hierarchy.ts';
import { ANCHOR_SLOT } from '../../extraction/templates/slots.ts';
import type { Template } from '../../extraction/templates/template.ts';
import { type ArticleState, findState } from './articleState.ts';
import type { WriteBatch } from './writeBatch.ts';
import type { Database } from './database.ts';
import { fingerprintOf } from './identity.ts';
import { replaceReports } from '../catalogue/reports.ts';
import { slotMask, storedSlots, withinSlots } from './slots.ts';

/** What analysis and the model make of an article. */
export interface Findings {
  templates: Template[];
  confidence: number;
  /** With their ancestors. */
  types: TypeId[];
  /** By name key, for every name that a person might choose as the product. */
  productTypes: [key: string, type: TypeId][];
  untypedWords: string[];
}

const CAPTION_LENGTH = 200;

export function captionOf({ title, text, metadata }: Article): string {
  const start = metadata.reduce((at, span) => (text.slice(at, span.start).trim() ? at : span.end), 0);
  return (
    title ||
    text
      .slice(start, start + 80)
      .replace(/\s+/g, ' ')
      .trim()
  ).slice(0, CAPTION_LENGTH);
}

export function hasArticle(database: Database, id: number): boolean {
  return database.count('articles WHERE id = ?', id) > 0;
}

/** Rises whenever an article is removed or gives way to another, since no id is given twice. */
export function countDeleted(database: Database): number {
  const given = database.value<number>(`SELECT seq FROM sqlite_sequence WHERE name = 'articles'`) ?? 0;
  return given - database.count('articles');
}

/** The `layout` column. */
type Layout = Pick<Article, 'title' | 'headline' | 'metadata' | 'url'>;

interface Arrival extends PlaceInFile {
  fileId: number;
  batchId: number;
  readDate: string | null;
}

function insert(database: Database, article: Article, arrival: Arrival, batch: WriteBatch): number {
  const { text, title, headline, metadata, date, outlet = null, url } = article;
  const { fileId, part = '', row = 0, batchId, readDate } = arrival;
  const sql = 'INSERT INTO articles (file_id, part, row, date, batch_id, outlet) VALUES (?, ?, ?, ?, ?, ?)';
  const id = Number(database.run(sql, fileId, part, row, date ?? '', batchId, outlet).lastInsertRowid);
  const layout = JSON.stringify({ title, headline, metadata, url } satisfies Layout);
  const columns = [id, fingerprintOf(text), readDate, captionOf(article), layout, text];
  database.run('INSERT INTO texts VALUES (?, ?, ?, ?, ?, ?)', ...columns);
  database.run(`INSERT INTO templates VALUES (?, '[]')`, id);
  batch.texts.set(id, text);
  return id;
}

/** An article that came with labels. The first import of a file with its text takes it for that file's. */
export function insertArticle(
  database: Database,
  article: Article,
  fileId: number,
  row: number,
  batch: WriteBatch,
): number {
  return insert(database, article, { fileId, row, batchId: 0, readDate: null }, batch);
}

/** Follow it with `saveFindings`. */
export function insertReadArticle(
  database: Database,
  { article, part, row }: PlaceInFile & { article: Article },
  fileId: number,
  batchId: number,
  batch: WriteBatch,
): number {
  return insert(database, article, { fileId, part, row, batchId, readDate: article.date ?? '' }, batch);
}

/** An article takes the outlet and URL of a later copy if it had none. */
export function completeProvenance(database: Database, id: number, { outlet, url }: Article): void {
  if (outlet) database.run('UPDATE articles SET outlet = ? WHERE id = ? AND outlet IS NULL', outlet, id);
  const addUrl = `UPDATE texts SET layout = json_set(layout, '$.url', ?) WHERE id = ? AND layout ->> 'url' IS NULL`;
  if (url) database.run(addUrl, url, id);
}

/** Follow it with `saveFindings`. */
export function setDate(database: Database, id: number, date: string | null): void {
  database.run('UPDATE articles SET date = ? WHERE id = ?', date ?? '', id);
}

export function batchOf(database: Database, id: number): number {
  return found(database.value('SELECT batch_id FROM articles WHERE id = ?', id));
}

export function deleteArticle(database: Database, id: number, batch: WriteBatch): void {
  replaceReports(database, { id, status: 'unreviewed', date: null, templates: [] }, batch.catalogue);
  database.run('DELETE FROM text_index WHERE rowid = ?', id);
  database.run('DELETE FROM type_index WHERE rowid = ?', id);
  database.run('DELETE FROM articles WHERE id = ?', id);
}

function found<Row>(row: Row | undefined): Row {
  if (row === undefined) throw new UserError('article-not-found');
  return row;
}

export function loadArticle(database: Database, id: number): Article {
  const sql = `SELECT text, layout, nullif(date, '') AS date, outlet FROM texts JOIN articles USING (id) WHERE id = ?`;
  const { text, layout, date, outlet } = found(
    database.row<{ text: string; layout: string; date: string | null; outlet: string | null }>(sql, id),
  );
  return { text, date, ...(outlet && { outlet }), ...(JSON.parse(layout) as Layout) };
}

/** Without the date that a person may have set. */
export function loadArticleAsRead(database: Database, id: number): Article {
  const date = database.value<string | null>('SELECT read_date FROM texts WHERE id = ?', id) || null;
  return { ...loadArticle(database, id), date };
}

export function loadState(database: Database, id: number): ArticleState {
  return found(findState(database, id));
}

export function loadRow(database: Database, id: number): ArticleRow {
  const sql = `SELECT id, caption AS title, nullif(date, '') AS date, status, flag, confidence,
      template_count AS templateCount,
      templates ->> '$[0].company.text' AS company, templates ->> '$[0].${ANCHOR_SLOT}.text' AS product
    FROM articles JOIN texts USING (id) JOIN templates USING (id) WHERE id = ?`;
  return found(database.row(sql, id));
}

export function loadSource(database: Database, id: number): Pick<ArticleDetail, 'path' | 'part' | 'row'> {
  const sql = `SELECT path, nullif(part, '') AS part, nullif(row, 0) AS row
    FROM articles JOIN files ON files.id = file_id WHERE articles.id = ?`;
  return found(database.row(sql, id));
}

export function loadDetail(database: Database, id: number): ArticleDetail {
  const { text, headline, metadata, outlet = null, url = null } = loadArticle(database, id);
  const { templates } = loadState(database, id);
  return { ...loadRow(database, id), ...loadSource(database, id), outlet, url, text, headline, metadata, templates };
}

export function saveState(database: Database, given: ArticleState, batch: WriteBatch): void {
  const slots = storedSlots(database);
  const state = { ...given, templates: given.templates.map((template) => withinSlots(slots, template)) };
  const masks = state.templates.map((template) => slotMask(slots, template));
  database.run(
    'UPDATE articles SET status = ?, date = ?, template_count = ?, slots_in_some = ?, slots_in_all = ? WHERE id = ?',
    state.status,
    state.date ?? '',
    masks.length,
    masks.reduce((some, mask) => some | mask, 0),
    masks.reduce((all, mask) => all & mask, masks[0] ?? 0),
    state.id,
  );
  database.run('UPDATE templates SET templates = ? WHERE id = ?', JSON.stringify(state.templates), state.id);
  database.run('DELETE FROM exclusions WHERE article_id = ?', state.id);
  for (const product of state.excluded ?? []) database.run('REPLACE INTO exclusions VALUES (?, ?)', state.id, product);
  replaceReports(database, state, batch.catalogue);
}

/** The templates and confidence are taken only by an unreviewed article, as it stands in this transaction. */
export function saveFindings(database: Database, id: number, findings: Findings, batch: WriteBatch): void {
  const { productTypes, untypedWords, types, templates, confidence } = findings;
  database.run('REPLACE INTO findings VALUES (?, ?, ?)', id, JSON.stringify(productTypes), untypedWords.join('\n'));
  batch.types.set(id, types);
  const state = loadState(database, id);
  if (state.status !== 'unreviewed') return replaceReports(database, state, batch.catalogue);
  database.run('UPDATE articles SET confidence = ? WHERE id = ?', confidence, id);
  saveState(database, { ...state, templates }, batch);
}

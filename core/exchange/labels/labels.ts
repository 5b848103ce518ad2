import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Article } from '../../articles/article.ts';
import { readText } from '../../articles/bytes.ts';
import { formatOf } from '../../articles/formats/extensions.ts';
import { jsonLines } from '../../articles/formats/jsonLines.ts';
import { articleFromText } from '../../articles/formats/plainText.ts';
import { checkArticleLength, LIMITS } from '../../articles/limits.ts';
import { failureOf, UserError } from '../../errors.ts';
import type { Slot } from '../../extraction/templates/slots.ts';
import { type LabelPlace, placeText } from '../../messages/labels.ts';
import type { Language } from '../../messages/message.ts';
import { countRows } from '../countRows.ts';
import type { Rows } from '../export/column.ts';
import { replaceFile } from '../replaceFile.ts';
import { bratEntries } from './brat/readBrat.ts';
import { writeBrat } from './brat/writeBrat.ts';
import { checkedTemplates, movedTemplates } from './checkLabels.ts';
import { isArchive } from './doccano/archive.ts';
import { doccanoEntries } from './doccano/readDoccano.ts';
import { doccanoLines } from './doccano/writeDoccano.ts';
import {
  type FindArticle,
  type FoundArticle,
  invalidLabels,
  type LabelEntry,
  type LabelImport,
  type LabelledArticle,
  type LabelOptions,
  type LabelProblem,
  type RefusedEntry,
  type ReportProblem,
} from './labelled.ts';
import { ownEntries, ownLines } from './ownLabels.ts';
import { sheetEntries } from './sheet/readSheet.ts';
import { writeSheet } from './sheet/writeSheet.ts';
import { addedSlotsIn, withDeclared } from './slotNames.ts';
import { type LabelFormat, BRAT_FILE } from '../formats.ts';
import { inChunks } from '../chunks.ts';

export type { LabelImport, LabelledArticle } from './labelled.ts';

const DOCCANO_KEYS = ['text', 'data', 'label', 'labels', 'entities'];

/** Fails rather than make a file that an import would refuse. */
async function* importable(lines: AsyncIterable<string>): AsyncGenerator<string> {
  let [count, bytes] = [0, 0];
  for await (const line of lines) {
    bytes += Buffer.byteLength(line);
    if (++count > LIMITS.tableRows || bytes > LIMITS.labelBytes) throw new UserError('labels-too-large');
    yield line;
  }
}

/** Returns the number of articles. For brat, `path` is a new or empty folder. `language` is that of a sheet's headers. */
export function writeLabels(
  path: string,
  format: LabelFormat,
  articles: Rows<LabelledArticle>,
  language: Language = 'ja',
): Promise<number> {
  return countRows(articles, (counted) => {
    if (format === 'brat') return writeBrat(path, counted);
    if (format === 'sheet') return writeSheet(path, counted, language);
    return replaceFile(path, inChunks(importable(format === 'jsonl' ? ownLines(counted) : doccanoLines(counted))));
  });
}

/** The format that a label file or folder appears to be in. */
export function labelFormatOf(path: string): LabelFormat {
  if (BRAT_FILE.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory()) return 'brat';
  if (isArchive(path)) return 'doccano';
  const format = formatOf(path);
  if (format === 'csv' || format === 'xlsx') return 'sheet';
  const [{ record }] = jsonLines(readText(path, LIMITS.labelBytes));
  return record && !('templates' in record) && DOCCANO_KEYS.some((key) => key in record) ? 'doccano' : 'jsonl';
}

async function entriesOf(
  path: string,
  format: LabelFormat,
  slots: readonly Slot[],
): Promise<(LabelEntry | RefusedEntry)[]> {
  const read = { jsonl: ownEntries, doccano: doccanoEntries, brat: bratEntries, sheet: sheetEntries }[format];
  const entries = [...(await read(path, slots))];
  if (entries.length === 0) throw invalidLabels({ file: basename(path) }, 'no-labels');
  return entries;
}

function articleOfEntry({ text, file, title }: LabelEntry): Article {
  if (!text?.trim()) throw new UserError('label-article-not-found');
  checkArticleLength(text.length);
  const article = articleFromText(text, file);
  const hasOwnTitle = title && title !== article.title && text.startsWith(title);
  return hasOwnTitle ? { ...article, title, headline: { start: 0, end: title.length } } : article;
}

/** The date that the labels give beats the one that was read: a person may have set or cleared it. */
async function articleOf(entry: LabelEntry, findArticle?: FindArticle): Promise<FoundArticle> {
  const found = (await findArticle?.(entry)) ?? { article: articleOfEntry(entry) };
  return entry.date === undefined ? found : { ...found, article: { ...found.article, date: entry.date } };
}

function problemOf(error: UserError, place: LabelPlace, article?: string): LabelProblem {
  return { ...failureOf(error), place, article, where: [placeText(place, 'en'), article].filter(Boolean).join(': ') };
}

/** A malformed file is refused whole, by its line. An article whose labels do not fit it is listed and left out. */
export async function readLabels(path: string, format: LabelFormat, options: LabelOptions): Promise<LabelImport> {
  const { labelled, problems }: LabelImport = { labelled: [], problems: [] };
  const firstPlaces = new Map<string | number, LabelPlace>();
  for (const entry of await entriesOf(path, format, options.slots)) {
    if ('refusal' in entry) {
      problems.push(problemOf(entry.refusal, entry.place));
      continue;
    }
    const { place, file, row, title, text } = entry;
    const problemsBefore = problems.length;
    const report: ReportProblem = (error, ownRow = place.row) => {
      problems.push(problemOf(error, { ...place, row: ownRow }, file ?? title));
    };
    try {
      const found = await articleOf(entry, options.findArticle);
      const { article, id } = found;
      const key = id ?? [file, row, article.date, article.text].join('\n');
      const first = firstPlaces.get(key);
      if (first) throw new UserError('label-repeated', { first });
      const slots = withDeclared(options.slots, entry.slots);
      const given = entry.templatesIn(found, report);
      const placed = text && text !== article.text ? movedTemplates(given, text, article.text) : given;
      const templates = checkedTemplates(placed, article, slots, report);
      if (problems.length > problemsBefore) continue;
      firstPlaces.set(key, place);
      const name = file ?? placeText(place, 'en');
      labelled.push({ file: name, row, id, article, templates, slots: addedSlotsIn(templates, slots) });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      report(error);
    }
  }
  return { labelled, problems };
}

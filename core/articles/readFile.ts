import { UserError } from '../errors.ts';
import { readBytes, textOfBytes } from './bytes.ts';
import { Collector, datedName } from './collector.ts';
import type { EnclosedFile, Envelope, Mail } from './enclosure.ts';
import { decodeText, legibleText, withoutControls } from './encoding.ts';
import {
  byteLimitOf,
  type FileFormat,
  formatOf,
  isOtherXml,
  mayHoldArticles,
  unsupportedFile,
} from './formats/extensions.ts';
import type { AttachmentReader } from './formats/mail/readMail.ts';
import { checkArticleLength, LIMITS, tooLarge } from './limits.ts';
import type { ArticleParts } from './parts.ts';
import type { ReadArticle, ReadOptions } from './readOptions.ts';
import { splitDownload } from './splitting/download.ts';

export type { ReadArticle, ReadOptions };

/** A file on the disk or inside another. */
interface OpenedFile {
  name: string;
  bytes: Buffer;
  /** How many archives and mails it is inside. */
  depth: number;
  envelope?: Envelope;
}

type FormatReader = (file: OpenedFile, collector: Collector) => Promise<void>;

function oneArticle(partsOf: (bytes: Buffer) => Promise<ArticleParts>): FormatReader {
  return async ({ name, bytes, envelope }, collector) =>
    collector.addArticle({ ...envelope, ...(await partsOf(bytes)) }, name);
}

function articleOrDownload(partsOf: (bytes: Buffer) => Promise<ArticleParts> | ArticleParts): FormatReader {
  return async ({ name, bytes, envelope }, collector) =>
    collector.addText({ ...envelope, ...(await partsOf(bytes)) }, splitDownload, name);
}

/** Only the article must be legible: a page's comments and scripts are often in another encoding. */
async function pageParts(source: string, url?: string): Promise<ArticleParts> {
  if (source.length > LIMITS.pageBytes) throw tooLarge('bytes', LIMITS.pageBytes);
  const parts = (await import('./formats/html.ts')).htmlParts(withoutControls(source));
  return { ...parts, body: legibleText(parts.body), url: parts.url ?? url };
}

async function readTable({ name, bytes }: OpenedFile, collector: Collector): Promise<void> {
  const { tableArticles } = await import('./tables/tableArticles.ts');
  for (const found of await tableArticles(name, bytes, collector.tableOptions)) collector.add(found);
}

async function readEnclosed(
  files: EnclosedFile[],
  { depth, envelope }: OpenedFile,
  collector: Collector,
): Promise<void> {
  if (files.length > 0 && depth >= LIMITS.enclosureDepth)
    throw new UserError('archive-too-deep', { limit: LIMITS.enclosureDepth });
  const isRead = ({ name, size }: EnclosedFile, format = formatOf(name)): boolean =>
    !!format && size <= byteLimitOf(format);
  collector.reserve(files.reduce((sum, file) => sum + (isRead(file) ? file.size : 0), 0));
  for (const file of files) {
    const { name } = file;
    await collector.within(name, async (inner) => {
      if (!mayHoldArticles(name)) return inner.passOver();
      const format = formatOf(name);
      if (format === undefined) throw unsupportedFile(name);
      if (!isRead(file)) throw tooLarge('bytes', byteLimitOf(format));
      const bytes = await file.bytes();
      if (isOtherXml(name, () => bytes)) return inner.passOver();
      if (bytes.length === 0) throw new UserError('file-empty');
      await READERS[format]({ name, bytes, depth: depth + 1, envelope }, inner);
    });
  }
}

function attachmentsOf(file: OpenedFile): AttachmentReader {
  return (files, envelope, collector) => readEnclosed(files, { ...file, envelope }, collector);
}

function oneMail(mailOf: (bytes: Buffer) => Promise<Mail>): FormatReader {
  return async (file, collector) =>
    (await import('./formats/mail/readMail.ts')).readMail(await mailOf(file.bytes), collector, attachmentsOf(file));
}

async function readFeed({ bytes }: OpenedFile, collector: Collector): Promise<void> {
  for (const item of (await import('./formats/feed.ts')).feedItems(textOfBytes(bytes))) {
    await collector.within(datedName(item.date, item.title), (inner) => inner.addArticle(item));
  }
}

/** Each loads its library only when a file needs it. */
const READERS: Record<FileFormat, FormatReader> = {
  text: articleOrDownload((bytes) => ({ body: textOfBytes(bytes) })),
  pdf: articleOrDownload(async (bytes) => ({ body: await (await import('./formats/pdf.ts')).pdfText(bytes) })),
  docx: articleOrDownload(async (bytes) => (await import('./formats/docx.ts')).docxParts(bytes)),
  markdown: oneArticle(async (bytes) => {
    const source = textOfBytes(bytes);
    checkArticleLength(source.length);
    return (await import('./formats/markdown.ts')).markdownParts(source);
  }),
  html: oneArticle((bytes) => pageParts(decodeText(bytes))),
  mhtml: oneArticle(async (bytes) => {
    const { html, url } = await (await import('./formats/mail/mime.ts')).archivedPage(bytes);
    return pageParts(html, url);
  }),
  csv: readTable,
  xlsx: readTable,
  jsonl: readTable,
  eml: oneMail(async (bytes) => (await import('./formats/mail/mime.ts')).emlMail(bytes)),
  msg: oneMail(async (bytes) => (await import('./formats/mail/msg.ts')).msgMail(bytes)),
  mbox: async (file, collector) =>
    (await import('./formats/mail/mbox.ts')).readMailbox(file.bytes, collector, attachmentsOf(file)),
  feed: readFeed,
  zip: async (file, collector) =>
    readEnclosed(await (await import('./formats/zip.ts')).zipEntries(file.bytes), file, collector),
};

/** The articles in a file, in its order. Throws a UserError, whose message leaves out the path. */
export async function readArticles(path: string, options: ReadOptions = {}): Promise<ReadArticle[]> {
  const format = formatOf(path);
  if (format === undefined) throw unsupportedFile(path);
  const collector = new Collector(options);
  await READERS[format]({ name: path, bytes: readBytes(path, byteLimitOf(format)), depth: 0 }, collector);
  return collector.finish();
}

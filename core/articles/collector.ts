import { UserError } from '../errors.ts';
import { LIMITS, tooLarge } from './limits.ts';
import { type ArticleParts, articleFromParts } from './parts.ts';
import { type ReadArticle, type ReadOptions, refuse } from './readOptions.ts';

const LONGEST_NAME = 200;

/** What all the parts of one file share. */
interface Collection {
  articles: ReadArticle[];
  timesNamed: Map<string, number>;
  unpackedBytes: number;
  /** Whether a part was refused or passed over. */
  hasReported: boolean;
}

/** The name of a part that has none of its own: a mail in a mailbox, or a feed's item. */
export function datedName(date: string | null | undefined, title = ''): string {
  return `${date ?? ''} ${[...title.slice(0, 160)].slice(0, 80).join('')}`;
}

/** Gathers the articles at one place in a file, and keeps the file as a whole within its limits. */
export class Collector {
  readonly #options: ReadOptions;
  readonly #collection: Collection;
  readonly #part: string;

  constructor(
    options: ReadOptions,
    part = '',
    collection: Collection = { articles: [], timesNamed: new Map(), unpackedBytes: 0, hasReported: false },
  ) {
    this.#options = options;
    this.#part = part;
    this.#collection = collection;
  }

  /** Everything that was gathered from the file. */
  finish(): ReadArticle[] {
    const { articles, hasReported } = this.#collection;
    if (articles.length === 0 && !hasReported) throw new UserError('file-empty');
    return articles;
  }

  /** The options for a table at this place. */
  get tableOptions(): ReadOptions {
    return {
      bodyColumn: this.#options.bodyColumn,
      onRefused: this.#options.onRefused && (({ row }, refusal) => this.#refuse(refusal, row)),
    };
  }

  add(found: ReadArticle): void {
    this.#collection.articles.push(this.#part === '' ? found : { ...found, part: this.#part });
  }

  addArticle(parts: ArticleParts, fileName?: string, splitFrom?: string): void {
    const article = articleFromParts(parts, fileName);
    if (!/\S/.test(article.text)) throw new UserError('file-empty');
    this.add(splitFrom === undefined ? { article } : { article, splitFrom });
  }

  /** Adds a text as the pieces that `split` finds in it, or whole. */
  async addText(whole: ArticleParts, split: (body: string) => ArticleParts[] | null, fileName?: string): Promise<void> {
    const pieces = this.#options.keepWhole?.(this.#part) ? null : split(whole.body);
    if (!pieces) return this.addArticle(whole, fileName);
    for (const [index, piece] of pieces.entries()) {
      await this.within(`#${index + 1}`, (inner) =>
        inner.addArticle({ sent: whole.sent, sender: whole.sender, ...piece }, undefined, this.#part),
      );
    }
  }

  /** Reads a part. If it is refused, the others go on. */
  within(name: string, read: (inner: Collector) => Promise<void> | void): Promise<void> {
    const inner = new Collector(this.#options, this.#newPart(name), this.#collection);
    return inner.attempt(() => read(inner));
  }

  /** Lists a refusal at this place, and goes on. Too many parts refuse the whole file. */
  async attempt(read: () => Promise<void> | void): Promise<void> {
    try {
      await read();
    } catch (error) {
      if (!(error instanceof UserError) || this.#collection.timesNamed.size > LIMITS.enclosedParts) throw error;
      this.#refuse(error);
    }
  }

  passOver(): void {
    this.#collection.hasReported = true;
    this.#options.onPassedOver?.(this.#part);
  }

  /** Counts bytes that are about to be unpacked. */
  reserve(bytes: number): void {
    if (this.#collection.unpackedBytes + bytes > LIMITS.archiveBytes)
      throw tooLarge('unpackedBytes', LIMITS.archiveBytes);
    this.#collection.unpackedBytes += bytes;
  }

  #refuse(refusal: UserError, row?: number): void {
    this.#collection.hasReported = true;
    refuse(
      { ...(this.#part !== '' && { part: this.#part }), ...(row !== undefined && { row }) },
      refusal,
      this.#options,
    );
  }

  #newPart(written: string): string {
    const { timesNamed } = this.#collection;
    const name =
      written
        .slice(-LONGEST_NAME)
        .replace(/[\s\p{Cc}]/gu, (space) => (space === '　' ? space : ' '))
        .trim() || '?';
    const first = this.#part === '' ? name : `${this.#part} > ${name}`;
    let part = first;
    while (timesNamed.has(part)) {
      const times = (timesNamed.get(first) ?? 1) + 1;
      timesNamed.set(first, times);
      part = `${first} (${times})`;
    }
    if (timesNamed.set(part, 1).size > LIMITS.enclosedParts) throw tooLarge('parts', LIMITS.enclosedParts);
    return part;
  }
}

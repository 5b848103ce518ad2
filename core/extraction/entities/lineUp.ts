import { addTo } from '../../collections.ts';
import type { Mention } from '../../language/mentions/mention.ts';
import { countBelow } from '../../sorted.ts';
import { isDateOrPrice } from '../templates/slots.ts';
import type { ArticleIndex } from './articleIndex.ts';
import type { Candidate } from './candidate.ts';
import { entityKey } from './entities.ts';

/** A product, by the name that fills its template and the others that it goes by. */
export interface NamedProduct {
  name: Candidate;
  otherNames: readonly Candidate[];
}

export interface ProductMention {
  mention: Mention;
  product: number;
  /** The products named in one breath with this one, as in 「A」と「B」, in order. */
  run: number[];
}

const NONE: never[] = [];
const SHORTEST_VARIANT = 3;
/** Names this few tokens apart, with no date or price between, are one list. */
const LIST_GAP = 12;
/** In a longer line-up, comparing each name with every product would take quadratic time. */
const MOST_COMPARED = 100;
/** Up to this many mentions of a value are all weighed for each product; of more, those around the product are. */
const FEW_MENTIONS = 6;
/** Only this many of a product's mentions have their surroundings searched. */
const MENTIONS_SURROUNDED = 8;
/** Without a list, the products' order is read from this many of their mentions. */
const MENTIONS_ORDERED = 64;
/** What surrounds a product: the three sentences after its own, and the one before. */
const SURROUNDING_SENTENCES = [1, 2, 3, -1];

/** The one product whose name is a longer or a shorter form of a key, or -1. */
function productResembling(key: string, isQuoted: boolean, products: readonly Candidate[]): number {
  if (key.length < SHORTEST_VARIANT || products.length > MOST_COMPARED) return -1;
  const related = (product: Candidate): boolean =>
    (product.key.length >= SHORTEST_VARIANT && key.includes(product.key)) ||
    (product.key.includes(key) && (isQuoted || products.length > 1 || key.length * 2 >= product.key.length));
  const first = products.findIndex(related);
  return first < 0 || first === products.findLastIndex(related) ? first : -1;
}

function addOnce<Key>(map: Map<Key, number[]>, key: Key, product: number): void {
  if (map.get(key)?.at(-1) !== product) addTo(map, key, product);
}

/** The products chosen for an article, and where each is mentioned. */
export class LineUp {
  readonly products: readonly Candidate[];
  readonly #article: ArticleIndex;
  readonly #mentions: ProductMention[] = [];
  readonly #starts: number[] = [];
  readonly #ownMentions: Mention[][];
  readonly #ownStarts: number[][];
  readonly #productOf = new Map<Mention, number>();
  readonly #bySentence = new Map<number, number[]>();
  readonly #byRecord = new Map<number, number[]>();
  readonly #byHeading = new Map<number, number[]>();
  readonly #surroundings: Mention[][] = [];

  constructor(article: ArticleIndex, named: readonly NamedProduct[]) {
    this.#article = article;
    const products = (this.products = named.map(({ name }) => name));
    this.#ownMentions = products.map(() => []);
    const byKey = new Map([
      ...named.flatMap(({ otherNames }, product) => otherNames.map(({ key }) => [key, product] as const)),
      ...products.map(({ key }, product) => [key, product] as const),
    ]);
    for (const mentions of article.analysis.mentions) {
      let last: ProductMention | undefined;
      for (const mention of mentions) {
        if (isDateOrPrice(mention.kind)) {
          last = undefined;
          continue;
        }
        const key = entityKey(mention);
        const product = byKey.get(key) ?? productResembling(key, mention.kind === 'quoted', products);
        if (product < 0) continue;
        this.#productOf.set(mention, product);
        if (last && mention.from < last.mention.to) continue;
        const run = last && mention.from - last.mention.to <= LIST_GAP ? last.run : [];
        if (!run.includes(product)) run.push(product);
        this.#add((last = { mention, product, run }));
      }
    }
    this.#ownStarts = this.#ownMentions.map((mentions) => mentions.map(({ start }) => start));
  }

  productOf(mention: Mention): number | undefined {
    return this.#productOf.get(mention);
  }

  productsIn(sentence: number): readonly number[] {
    return this.#bySentence.get(sentence) ?? NONE;
  }

  productsOfRecord(record: number): readonly number[] {
    return this.#byRecord.get(record) ?? NONE;
  }

  productsUnder(heading: number): readonly number[] {
    return this.#byHeading.get(heading) ?? NONE;
  }

  mentionsOf(product: number): readonly Mention[] {
    return this.#ownMentions[product];
  }

  /** The nearest mention of any product on one side of a mention. */
  neighbour(mention: Mention, side: 'before' | 'after'): ProductMention | undefined {
    return this.#mentions[countBelow(this.#starts, mention.start) - (side === 'before' ? 1 : 0)];
  }

  /** The nearest mention of one product on one side of a mention. */
  ownNeighbour(product: number, mention: Mention, side: 'before' | 'after'): Mention | undefined {
    return this.#ownMentions[product][
      countBelow(this.#ownStarts[product], mention.start) - (side === 'before' ? 1 : 0)
    ];
  }

  /** Whether a product is mentioned between two offsets. */
  isBetween(product: number, start: number, end: number): boolean {
    const starts = this.#ownStarts[product];
    return starts[countBelow(starts, start)] < end;
  }

  /** The products of the last list before a mention, or else all of them. */
  lastList(mention: Mention): number[] {
    const run = this.neighbour(mention, 'before')?.run ?? [];
    return run.length > 1 ? run : [...new Set(this.#mentions.slice(0, MENTIONS_ORDERED).map(({ product }) => product))];
  }

  /** The mentions in the sentences, records and headings around a product's. */
  surroundings(product: number): readonly Mention[] {
    if (this.#surroundings[product]) return this.#surroundings[product];
    const article = this.#article;
    const own = this.#ownMentions[product].slice(0, MENTIONS_SURROUNDED);
    const sentences = new Set<number>();
    for (const { sentence } of own) {
      sentences.add(sentence);
      for (const count of SURROUNDING_SENTENCES)
        sentences.add(article.positions.neighbour(sentence, count)?.index ?? sentence);
      for (const heading of article.headingsOver(sentence)) sentences.add(heading);
    }
    const records = own.flatMap((mention) => article.recordsOf(mention));
    const inRecords = records.flatMap((record) => article.mentionsOfRecord(record));
    const inSentences = [...sentences].flatMap((sentence) => article.analysis.mentions[sentence]);
    return (this.#surroundings[product] = [...new Set([...inRecords, ...inSentences])]);
  }

  /** The mentions of a candidate that may state it for a product. */
  mentionsFor({ key, best, mentions, wording }: Candidate, product: number): readonly Mention[] {
    const isValue = isDateOrPrice(wording.kind);
    if (mentions.length <= (isValue ? FEW_MENTIONS : best.length)) return mentions;
    if (!isValue && this.products.length === 1) return best;
    const near = this.surroundings(product).filter((mention) => entityKey(mention) === key && !best.includes(mention));
    return [...best, ...near.slice(0, FEW_MENTIONS)];
  }

  /** Of a candidate's mentions, the one that states it for a product. */
  mentionFor(candidate: Candidate, product: number): Mention {
    const { wording } = candidate;
    if (this.products.length === 1 || !isDateOrPrice(wording.kind)) return wording;
    const mentions = [wording, ...this.mentionsFor(candidate, product)];
    return (
      mentions.find((mention) =>
        this.#article.recordsOf(mention).some((record) => this.productsOfRecord(record).includes(product)),
      ) ??
      mentions.find((mention) => this.neighbour(mention, 'before')?.run.includes(product)) ??
      wording
    );
  }

  #add(added: ProductMention): void {
    const { mention, product } = added;
    this.#mentions.push(added);
    this.#starts.push(mention.start);
    this.#ownMentions[product].push(mention);
    addOnce(this.#bySentence, mention.sentence, product);
    for (const record of this.#article.recordsOf(mention)) addOnce(this.#byRecord, record, product);
    for (const heading of this.#article.headingsOver(mention.sentence)) addOnce(this.#byHeading, heading, product);
  }
}

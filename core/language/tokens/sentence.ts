import type { Span } from '../../span.ts';

/** A Kuromoji (IPADIC) morpheme. Its strings are normalised; its offsets point into the original text. */
export interface Token extends Span {
  surface: string;
  /** The dictionary form; the surface for an unknown word. */
  base: string;
  /** 名詞, 動詞, 助詞, 記号… */
  pos: string;
  /** The first subcategory: 固有名詞, サ変接続, 格助詞, 読点… or `*`. */
  detail: string;
  /** The second subcategory: 組織, 人名, 助数詞, 引用… or `*`. */
  subdetail: string;
  /** The conjugated form: 基本形, 連用形… or `*`. */
  form: string;
  known: boolean;
  /** Numbers the dictionary's words in the order in which this thread met them, for an `EntryCache`; otherwise -1. */
  entry: number;
  /** Where the token starts in its sentence's normalised text. */
  column: number;
}

/**
 * The part of the article that a sentence belongs to. `preamble` stands above the headline, `spec` is a
 * specification line or table row, `heading` a subheading, caption or list item, `links` the trailing link list.
 */
export type Zone = 'preamble' | 'headline' | 'lead' | 'body' | 'heading' | 'spec' | 'links';

export interface Sentence extends Span {
  index: number;
  /** Sentences of one paragraph or line share this number. */
  paragraph: number;
  zone: Zone;
  /** The normalised text: the tokens' surfaces, joined. */
  text: string;
  tokens: Token[];
  /** In a specification line or table row, the cells that have a label: 価格 → 1,980円. */
  fields: Field[];
  /** The index of the heading that governs it. A heading's own is the heading above it in the outline. */
  heading?: number;
  /** Shared by the sentences of the sibling items of one list. */
  list?: number;
}

/** Tokens `from` up to but not including `to` of one sentence. */
export interface TokenRange {
  from: number;
  to: number;
}

export interface Field extends TokenRange {
  /** Normalised, without bullets, brackets or spaces. */
  label: string;
  /** What the label adds in round brackets: the 税込 of 価格(税込). */
  note: string;
  /**
   * The items that it describes, numbered through the article. A record is a table's row (its column, when products
   * run across) or a run of labelled lines. A cell that spans several is in each.
   */
  records: readonly number[];
}

import { BULLETS } from './bullets.ts';

/** A labelled value in a normalised line, by columns. */
export interface LabelledValue extends Label {
  start: number;
  end: number;
  records: number[];
}

export interface Label {
  label: string;
  /** What the label adds in round brackets: the 税込 of 価格(税込). */
  note: string;
}

const LABEL_NOISE = new RegExp(`\\([^()]*\\)|[※*]\\d|[【】<>〈〉《》〔〕[\\]|:\\s${BULLETS}]`, 'g');

const ATTRIBUTE_ENDING =
  '品名|種名|名称|価格|売価|定価|料金|発売日|販売日|開始日|配信日|発表日|予定日|発売予定|発売月|時期|型式|型番|品番|型名|発売元|販売元|会社名|メーカー';
const WHOLE_ATTRIBUTE =
  '新?[製商]品|品目|機種|メニュー名?|アイテム名?|社名|車名|書名|タイトル|ブランド名?|グレード|モデル名?|発売|内容量|容量|サイズ|カラー|値段|予価|単価|金額';
/** Words that name an attribute, and so are a label even with no colon after them. */
export const ATTRIBUTE = `(?:[^\\s\\d。、:|,/]{0,8}(?:${ATTRIBUTE_ENDING})|${WHOLE_ATTRIBUTE})(?:\\([^)]{1,12}\\))?`;
const ONLY_ATTRIBUTE = new RegExp(`^[【<〈[\\s${BULLETS}]*${ATTRIBUTE}[】>〉\\]:\\s]*$`);
const LONGEST_LABEL = 30;

export function isAttribute(text: string): boolean {
  // The オープン価格 under a lone 価格 is its value.
  return text.length < LONGEST_LABEL && ONLY_ATTRIBUTE.test(text) && !text.includes('オープン価格');
}

export function labelOf(written: string): Label {
  return { label: written.replace(LABEL_NOISE, ''), note: /\(([^()]*)\)/.exec(written)?.[1] ?? '' };
}

const NAMING =
  /品名|(?:種名|名称|^(?:新?[製商]品|品目|機種|車名|書名|タイトル|グレード|(?:モデル|メニュー|アイテム)名?))$/;
const NUMBERING = /(?:型番|品番|型名|型式)$/;

/** Whether the label's value is what a record is about. */
export const namesItem = (label: string): boolean => NAMING.test(label);
export const numbersItem = (label: string): boolean => NUMBERING.test(label);
export const isPriceLabel = (label: string): boolean => /価格|[定売予単]価|値段|料金|金額|^税[込抜別]/.test(label);

/** Rough shapes, enough to tell a table's values from its headings. The values themselves are read later. */
export const PRICE_SHAPE = /\d[万千]? ?(?:円|ドル)|[¥$] ?\d|オープン(?:価格|プライス)/;
export const DATE_SHAPE = /\d ?月|(?<![\d/])(?:\d{4}[/.-])?\d\d?\/\d\d?(?![\d/])|\d{4}(?:年|[.-]\d\d?[.-]\d)/;

import { SHAPES, STARS } from './bullets.ts';
import { matchesOf } from '../../matches.ts';
import { bracketedIn } from './brackets.ts';
import { DATE_SHAPE, isAttribute, isPriceLabel, labelOf, namesItem, PRICE_SHAPE } from './labels.ts';

/** Text pasted from a page has a space, or nothing, where each line ended. */
const RUN_ON = /[。!?♪♡] [^ ]/;
const LONG_PARAGRAPH = 200;
const LONGEST_LABEL = 20;
/** How far either side of a possible break is looked at. */
const REACH = 40;

/** ▲ opens a caption. */
const LINE_MARKS = `${SHAPES}▲`;
const POSSIBLE_BREAK = new RegExp(` +|[${LINE_MARKS}※・【:]`, 'g');
const STARTS_MARKED = new RegExp(`^(?:[${LINE_MARKS}※・【①-⑳]|[${STARS}*]\\S|<[^<>]{2,30}>|\\(C\\)|©)`);
const STARTS_LABELLED = new RegExp(
  `^([^\\s:。、「」()【・※${LINE_MARKS}]{1,14}(?:\\([^()]{1,12}\\))?) ?:(?!//)(?<!\\d:(?=\\d))`,
);
const STARTS_PADDED_LABEL = /^[一-鿿] {1,3}[一-鿿] ?:/;
const BARE_LABEL =
  /^((?:[一-鿿]{0,4}(?:価格|定価|品名|種名|発売日|発売時期)|型番|品番|メーカー)(?:\([^()]{1,12}\))?)[ /]{1,3}([^ :ぁ-ん][^ ]*)/;
const BRACKET_LABEL = /^【([^【】]{1,14})】/;

/** The words that labels are made of, by which one is found when nothing parts it from the value before. */
const LABEL_WORDS = [
  '価格|定価|予価|売価|料金|値段|希望|小売|メーカー|通常|参考|想定|予想|実売|市場|店頭|直販|標準|本体|税込み?|税抜き?|税別',
  '発売|販売|配信|発表|発送|出荷|お届け|予約|受付|受注|開始|予定|先行|一般|開催|実施|営業|提供|取り?扱い?|展開|限定',
  '日時|期間|時期|時間|場所|会場|店舗|地域|地区|エリア|方法|ルート|チャネル|ページ|サイト|公式|URL|住所|所在地',
  '商品|製品|品名|名称|タイトル|ブランド|会社|型番|品番|JAN|コード|ジャンル|機種|対応|対象|年齢|プレイ人数',
  '内容量?|容量|サイズ|重量|重さ|全高|素材|材質|原材料|カラー|カロリー|種類|仕様|生産国|著者|出版社|発行|企画|製造',
].join('|');
const KNOWN_LABEL = new RegExp(`(?:(?:${LABEL_WORDS})[名日元先者数]?){1,5}(?:\\([^()]{1,12}\\))? ?$`);
const LABEL_AFTER_VALUE = /(?<=[\d)]円|\))[一-鿿ァ-ー]{2,8}$/;

const ENDS_SENTENCE = /(?:[。♪♩♡♥❤☆…]|[^A-Za-z][!?]|ます|です|ました|でした|ません|ください)[」』)]?$/;
const ENDS_PRICE = /(?:[\d万]円|¥ ?[\d,]{1,11})(?: ?\([^()]{1,24}\)| ?\+ ?税|〜){0,2}$/;
const CONTINUES_PRICE = /^(?:[(/+〜→※、。¥-]|税|本体|[\d,]{1,11} ?円|[ぁ-ん]|.{0,12}発売(?: |$))/;
const CONTINUES_SENTENCE = /^(?:[、。()」』]|[をがはにでとのも](?![ぁ-ん])|という|など|から|より|って)/;
const OPENS_SENTENCE =
  /^(?:また|さらに|なお|そして|そんな|一方|今回|今年|[こそ](?:の|れ|ちら)|まず|続いて|株式会社|同[社店製商]|本[製商作])/;
/** A stretch with no space in it that has the particles of a clause. */
const STARTS_CLAUSE = /^(?=[^ ]{14}|[^ ]{4,14}[。!])[^ ]{0,30}?[^ ぁ-ん](?:[はがをにでもの、]|から|と[^ ])/;
const AWAITS_MORE = /(?:[、,:/&×・]|[^ぁ-ん][はがをにでとのも])$/;
/** The 初回版 of 初回版価格: belongs to the label. */
const PART_OF_LABEL = /[版盤の、 ]$/;
/** A bullet, or an item's number. */
const ONLY_MARKS = /^[^\p{L}\d]{0,4}(?:\d\d?[.)]?)?$/u;
const JAPANESE = /[ぁ-ヿ一-鿿」』)】]/;
const NAME_LETTER = /[ァ-ーA-Za-z\d]/;

/** A space or mark at which a line may have ended, with what the line has shown up to there. */
interface Site {
  mark: string;
  /** The text either side. `before` stops at the line's start or its label. */
  before: string;
  after: string;
  /** The start of the line. */
  head: string;
  label: string | null;
  runOn: boolean;
}

const isKnownLabel = (text: string): boolean => KNOWN_LABEL.exec(text)?.index === 0;

/** Whether a space in run-on text stands where a sentence, heading or value ended. A space inside a name must not. */
function spaceEndsLine({ before, after, head, label }: Site): boolean {
  if (CONTINUES_SENTENCE.test(after)) return before.endsWith('。');
  if (ENDS_SENTENCE.test(before)) return true;
  if (ENDS_PRICE.test(before)) {
    return !CONTINUES_PRICE.test(after) && !(label !== null && PRICE_SHAPE.test(after.slice(0, 20)));
  }
  const [last, next] = [before.slice(-1), after[0]];
  if (AWAITS_MORE.test(before) || (NAME_LETTER.test(last) && NAME_LETTER.test(next))) return false;
  if (label === null && OPENS_SENTENCE.test(after)) return true;
  const marked = STARTS_MARKED.test(head);
  if (STARTS_CLAUSE.test(after)) {
    if (marked || label !== null || /[ぁ-ん)】]/.test(last) || /[「『]/.test(next)) return true;
    return JAPANESE.test(last) && !NAME_LETTER.test(next) && /[ぁ-ん]/.test(before.slice(-12));
  }
  if (label === null) return marked && /[】>]/.test(last);
  if (namesItem(label) || isPriceLabel(label)) return false;
  return JAPANESE.test(last) && !/^(?:[\d〜/]|発売|予定)/.test(after) && !DATE_SHAPE.test(after.slice(0, 8));
}

/** 型番 X-1 or 定価/980円, but not the words of a table's header. */
function bareLabelFollows({ before, after, label }: Site): boolean {
  const [, word, value] = BARE_LABEL.exec(after) ?? [];
  if (word === undefined || !isAttribute(word) || isAttribute(value) || AWAITS_MORE.test(before)) return false;
  return (
    !isAttribute(before.slice(before.lastIndexOf(' ') + 1)) &&
    !(label !== null && isPriceLabel(label) && isPriceLabel(word))
  );
}

/** Whether a bullet or a label follows a space. In ショコラ ノワール価格: the space is the name's. */
function itemFollows(site: Site): boolean {
  const { after, label } = site;
  if (STARTS_MARKED.test(after) || bareLabelFollows(site)) return true;
  const word = STARTS_LABELLED.exec(after)?.[1];
  if (word === undefined) return false;
  const known = KNOWN_LABEL.exec(word);
  return (
    !known ||
    known.index === 0 ||
    (label === null && !isAttribute(known[0])) ||
    PART_OF_LABEL.test(word.slice(0, known.index))
  );
}

/** How far before a colon its label starts, when nothing sets it off, as in 980円発売日:. Otherwise 0. */
function gluedLabelLength({ before, label, runOn }: Site): number {
  const followsText = label !== null || before.includes('。');
  if (!runOn && !followsText) return 0;
  const known = KNOWN_LABEL.exec(before) ?? (followsText ? LABEL_AFTER_VALUE.exec(before) : null);
  if (!known || known.index === 0) return 0;
  // A name before 価格: is a heading.
  const name = before.slice(0, known.index);
  const followsName =
    name.length > 3 && isAttribute(known[0]) && !/^(?:容量|サイズ|カラー)/.test(known[0]) && !PART_OF_LABEL.test(name);
  return followsText || followsName ? known[0].length : 0;
}

/** Whether a mark with no space before it is a bullet. */
function isBullet({ mark, before, after, head, label, runOn }: Site): boolean {
  // The second ■ of ■概要■ closes the first.
  if (mark === head[0] && mark !== '・' && after[0] === ' ' && label === null) return false;
  if (before.endsWith('。')) return runOn || mark !== '※';
  if (mark === '・') {
    const word = STARTS_LABELLED.exec(after)?.[1];
    if (word !== undefined) return label !== null || (runOn && STARTS_MARKED.test(head) && isKnownLabel(word));
    return head[0] === '・' && ENDS_PRICE.test(before) && !CONTINUES_PRICE.test(after);
  }
  // ※1 is a footnote's mark.
  if (mark === '※') return runOn && label !== null && !/^\d/.test(after);
  // ○○ stands for a word, ◎ and ○ for "good", and ▲ before a figure for a minus.
  const isWord = '○◎▲□'.includes(mark) && head[0] !== mark;
  const repeated = LINE_MARKS.includes(after[0]) || LINE_MARKS.includes(before.slice(-1));
  return !isWord && !repeated && (runOn || label !== null || STARTS_LABELLED.test(after));
}

/** The possible breaks outside brackets. A space that is also written inside a quoted name is none. */
function possibleBreaks(text: string): RegExpExecArray[] {
  const found = matchesOf(POSSIBLE_BREAK, text);
  if (found.length === 0) return found;
  const isBracketed = bracketedIn(text);
  const around = (at: number): string => text.slice(at - 2, at + 3);
  const inNames = new Set<string>();
  const outside = found.filter(({ 0: mark, index: at }) => {
    if (!isBracketed(at)) return true;
    if (mark === ' ') inNames.add(around(at));
    return false;
  });
  return inNames.size === 0 ? outside : outside.filter(({ index }) => !inNames.has(around(index)));
}

/** The columns of a normalised paragraph at which a line began before the text lost its line breaks. */
export function lostBreaks(text: string, isWideSpace: (column: number) => boolean): number[] {
  if (text.includes('\t') || /^\s*\|/.test(text)) return [];
  const firstStop = RUN_ON.exec(text);
  const runOn = text.length > LONG_PARAGRAPH || (firstStop !== null && !isWideSpace(firstStop.index + 1));
  const breaks: number[] = [];
  let start = text.length - text.trimStart().length;
  let valueStart = start;
  let label: string | null = null;
  const breakAt = (column: number): void => {
    if (column <= start) return;
    breaks.push(column);
    start = valueStart = column;
    label = null;
  };
  for (const { 0: mark, index: at } of possibleBreaks(text)) {
    const end = at + mark.length;
    const before = text.slice(Math.max(valueStart, at - REACH), at);
    const after = text.slice(end, end + REACH);
    const site: Site = { mark, before, after, head: text.slice(start, start + REACH), label, runOn };
    const hasWords = !ONLY_MARKS.test(before) || (label !== null && /\d/.test(before));
    if (mark === ':') {
      if (after.startsWith('//') || (/\d$/.test(before) && /^\d/.test(after))) continue;
      const length = gluedLabelLength(site);
      if (length > 0) breakAt(at - length);
      if (label === null && at - start <= LONGEST_LABEL)
        [label, valueStart] = [labelOf(text.slice(start, at)).label, end];
    } else if (mark === '【') {
      const [written = '', inner = ''] = BRACKET_LABEL.exec(mark + after) ?? [];
      const word = inner.replaceAll(' ', '');
      const isLabel = isAttribute(word) || isKnownLabel(word);
      if (hasWords && (isLabel || (runOn && before.endsWith('。')))) breakAt(at);
      if (isLabel) [label, valueStart] = [word, at + written.length];
    } else if (!hasWords || after === '') {
      continue;
    } else if (mark[0] !== ' ') {
      if (isBullet(site)) breakAt(at);
    } else if (STARTS_PADDED_LABEL.test(text.slice(at - 1, at + 6)) && !/[一-鿿]/.test(text[at - 2] ?? '')) {
      if (runOn || label !== null) breakAt(at - 1);
    } else if (runOn && (itemFollows(site) || (!isWideSpace(at) && spaceEndsLine(site)))) {
      breakAt(end);
    }
  }
  return breaks;
}

import { addTo } from '../../../collections.ts';
import type { Hierarchy } from '../../../hierarchy/hierarchy.ts';
import { normalise } from '../../../japanese/normalise.ts';
import { matchesOf } from '../../../matches.ts';
import type { Span } from '../../../span.ts';
import type { Sentence } from '../../tokens/sentence.ts';
import { CORPORATE_FORM } from './key.ts';
import { endsLatin, startsLatin } from './words.ts';

const OTHER_FORM =
  '合[資名]会社|(?:NPO|特定非営利活動|(?:一般|公益)?[社財]団|学校|医療|社会福祉|独立行政|国立大学|農事組合)法人';
const JAPANESE_FORM = `(?:${CORPORATE_FORM.source}|${OTHER_FORM})`;
/** For a pattern: what ends a Western company's name. */
export const LATIN_FORM = '(?:Inc|INC|Ltd|LTD|Limited|Corp|Corporation|LLC|GmbH|Co|CO|plc|K\\.K|S\\.A|S\\.p\\.A|B\\.V)';
/** A name with its legal form, before or after it. */
export const LEGAL_NAME = new RegExp(`${JAPANESE_FORM}|[ ,.]${LATIN_FORM}\\.?$`);
/** The common nouns among the words for companies: ブランド, but not ソニー. */
export const KIND_OF_COMPANY =
  /(?:ブランド|メーカー|会社|企業|業者|チェーン|レーベル|メゾン|大手|老舗|ベンチャー|スタートアップ|[デディ]ベロッパー|パブリッシャー|ベンダー|キャリア|法人|出版社|代理店|商社|蔵元|酒蔵|ワイナリー|ブルワリー|工房|[売造発]元)$/;

const NAME_LETTER = '[^\\s、。()「」【】:はをが]';
const INCORPORATED_NAME = new RegExp(
  `${JAPANESE_FORM}(?:[ぁ-ん]{2,8}|(?![のとにでも])${NAME_LETTER})${NAME_LETTER}{0,14}(?=\\((?:本|所在|代表|以下|[^)]{2,3}[都道府県市])|[はが]、|\\s?$)` +
    `|${JAPANESE_FORM}(?![のとにでも])[ぁ-ん]{2,8}?(?=[はが][^ぁ-ん])` +
    `|(?<=^\\s{0,3}|、|\\)と)(?![^ぁ-ん]{2,8}と[^ぁ-ん])${NAME_LETTER}{2,10}(?<![のるたなと])(?:${CORPORATE_FORM.source})(?=[(はが\\s]|$)`,
  'g',
);
const OPENING_SUBJECT = new RegExp(
  `(?<=^\\s{0,3})(?:(?![のとにでもるた])${NAME_LETTER}){2,12}(?=\\([^)]{1,12}[都道府県市区町][^)]{0,20}\\)は|は\\d{1,4}[月日])`,
  'g',
);

const MAY_DELIMIT = /会社|法人|\([株有]\)|\)は|は\d/;

/** The columns of companies whose legal form, or place in the sentence, shows how far the name reaches. */
export function delimitedCompanies({ text }: Sentence): Span[] {
  if (!MAY_DELIMIT.test(text)) return [];
  const pattern = /会社|法人|\([株有]\)/.test(text) ? INCORPORATED_NAME : OPENING_SUBJECT;
  return matchesOf(pattern, text).map(({ 0: name, index }) => ({ start: index, end: index + name.length }));
}

const SHORTEST_LISTED = 3;
/** A shorter name at the start of an unknown word is an accident: イオン in イオンドライヤー. */
const SHORTEST_INSIDE_WORD = 5;

const OPENINGS = 1 << 16;

/** A hash of the first three letters, without case, so that most tokens are dismissed with no string made. */
function openingOf(text: string, at: number): number {
  let hash = 0;
  for (let next = at; next < at + SHORTEST_LISTED && next < text.length; next++) {
    const code = text.charCodeAt(next);
    hash = (hash * 211 + (code < 0x100 ? code | 0x20 : code)) & (OPENINGS - 1);
  }
  return hash;
}

interface NameIndex {
  isOpening: Uint8Array;
  /** In lower case, the longest first. */
  byOpening: Map<number, string[]>;
}

const indexes = new WeakMap<Hierarchy, NameIndex>();

function indexOf(hierarchy: Hierarchy): NameIndex {
  let index = indexes.get(hierarchy);
  if (index) return index;
  index = { isOpening: new Uint8Array(OPENINGS), byOpening: new Map() };
  const words = hierarchy.subtree('company').flatMap((type) => type.words);
  for (const word of words.sort((a, b) => b.length - a.length)) {
    if (word.length < SHORTEST_LISTED || KIND_OF_COMPANY.test(word)) continue;
    const name = normalise(word).toLowerCase();
    const opening = openingOf(name, 0);
    index.isOpening[opening] = 1;
    addTo(index.byOpening, opening, name);
  }
  indexes.set(hierarchy, index);
  return index;
}

function nameAt(text: string, start: number, names: readonly string[] = []): string | undefined {
  if (names.length === 0) return undefined;
  const rest = text.slice(start, start + names[0].length).toLowerCase();
  return names.find((name) => rest.startsWith(name));
}

/** The columns of the hierarchy's companies, however the dictionary cuts them: ほっともっと, コスメデコルテ｜パウダー. */
export function listedCompanies({ text, tokens }: Sentence, hierarchy: Hierarchy): Span[] {
  const { isOpening, byOpening } = indexOf(hierarchy);
  const spans: Span[] = [];
  for (let from = 0; from < tokens.length; from++) {
    const start = tokens[from].column;
    const opening = openingOf(text, start);
    const name = isOpening[opening] ? nameAt(text, start, byOpening.get(opening)) : undefined;
    if (!name || (from > 0 && startsLatin(tokens[from]) && endsLatin(tokens[from - 1]))) continue;
    const end = start + name.length;
    let last = from;
    while (last + 1 < tokens.length && tokens[last + 1].column < end) last++;
    const token = tokens[last];
    const isWhole =
      token.column + token.surface.length === end
        ? !(endsLatin(token) && last + 1 < tokens.length && startsLatin(tokens[last + 1]))
        : !token.known &&
          !endsLatin(token) &&
          name.length >= SHORTEST_INSIDE_WORD &&
          token.column + token.surface.length - end >= 3;
    if (!isWhole) continue;
    spans.push({ start, end });
    from = last;
  }
  return spans;
}

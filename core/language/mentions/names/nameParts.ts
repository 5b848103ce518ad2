import { companyGroupOf } from '../../../hierarchy/companies.ts';
import type { Token, TokenRange } from '../../tokens/sentence.ts';
import { KIND_OF_COMPANY } from './companyNames.ts';
import { endsLatin, startsKatakana, startsLatin } from './words.ts';

/** After these, a compound's description ends and its name may begin: ドコモ向け｜X. */
const DESCRIPTION_ENDS = new Set([
  '向け',
  '対応',
  '搭載',
  '製',
  '用',
  '版',
  '新型',
  '新作',
  '最新',
  '限定',
  '大手',
  'メーカー',
  'ブランド',
  '子会社',
  '法人',
  '米',
  '英',
  '独',
  '仏',
  '韓国',
  '中国',
  '台湾',
  '初',
]);
/** Before these, a name ends: ソニー｜製, X｜発売. */
const NAME_ENDS = new Set([
  '製',
  '社',
  '社製',
  '向け',
  'シリーズ',
  '発売',
  '発表',
  '登場',
  '販売',
  '新',
  '新型',
  '予約',
  'リリース',
  '配信',
  '投入',
  '公式',
  '製品',
  'ホームページ',
  '限定',
  '用',
  '対応',
  '各',
  '各店',
  '直営',
  '価格',
  '刊',
  '上陸',
]);

const COUNTER = /^(?:色|種|種類|品|機種|製品|モデル)$/;

const isGap = (token: Token): boolean => token.pos === '記号' && token.detail !== 'アルファベット';

/** The hierarchy's own companies are found by `listedCompanies`. */
function isCompanyWord({ surface, known, detail, subdetail }: Token): boolean {
  if (surface.length < 2 || detail === '数') return false;
  if (known && subdetail === '組織') return true;
  return (!known || detail === '固有名詞') && companyGroupOf(surface.toLowerCase()) !== undefined;
}

function hasPairedBrackets(tokens: readonly Token[], from: number, to: number): boolean {
  let depth = 0;
  for (let at = from; at < to && depth >= 0; at++) {
    depth += Number(tokens[at].detail === '括弧開') - Number(tokens[at].detail === '括弧閉');
  }
  return depth === 0;
}

/** A stretch of Latin letters and figures with the symbols inside it, from `from` on. */
function latinStretchEnd(tokens: readonly Token[], from: number, limit: number): number {
  let to = from + 1;
  for (
    let at = to;
    at < limit && (startsLatin(tokens[at]) || (isGap(tokens[at]) && !'(「、/'.includes(tokens[at].surface)));
    at++
  ) {
    if (startsLatin(tokens[at])) to = at + 1;
  }
  return to;
}

/** The stretches inside a compound or quotation that could be a name by themselves. */
export function nameParts(tokens: readonly Token[], { from, to }: TokenRange): TokenRange[] {
  const parts: TokenRange[] = [];
  const add = (start: number, end: number): void => {
    while (start < end && isGap(tokens[start])) start++;
    while (start < end && tokens[end - 1].detail === '空白') end--;
    if (start >= end || (start === from && end === to)) return;
    if (end - start === 1 && (tokens[start].detail === '数' || tokens[start].surface.length < 2)) return;
    if (!hasPairedBrackets(tokens, start, end)) return;
    if (!parts.some((part) => part.from === start && part.to === end)) parts.push({ from: start, to: end });
  };
  let nameStart = from;
  let memberStart = from;
  for (let at = from; at < to; at++) {
    const token = tokens[at];
    const previous = at > from ? tokens[at - 1] : undefined;
    if (
      previous &&
      NAME_ENDS.has(token.surface) &&
      (!previous.known ||
        previous.detail === '固有名詞' ||
        previous.detail === '一般' ||
        previous.surface === '号' ||
        isGap(previous))
    ) {
      add(nameStart, at);
    }
    // リップバーム｜2色
    if (
      previous &&
      token.detail === '数' &&
      previous.detail !== '数' &&
      at + 2 === to &&
      COUNTER.test(tokens[at + 1].surface)
    ) {
      add(nameStart, previous.surface === '全' ? at - 1 : at);
    }
    const introducesName =
      at + 1 < to && (!tokens[at + 1].known || tokens[at + 1].surface === '・') && KIND_OF_COMPANY.test(token.surface);
    if (introducesName || (DESCRIPTION_ENDS.has(token.surface) && at + 1 < to)) {
      add(at + 1, to);
      nameStart = at + 1;
    }
    if ((token.surface === '/' || token.surface === '、') && at - memberStart > 1 && to - at > 2) {
      add(memberStart, at);
      memberStart = at + 1;
    }
    if (token.surface === '(' && previous && tokens[at + 2]?.surface !== ')') add(from, at);
    if (isCompanyWord(token) && (at === from || !startsLatin(token) || !endsLatin(tokens[at - 1]))) {
      add(at, at + 1);
      const next = tokens[at + 1];
      const precedesName = next && (next.detail === '空白' || (startsLatin(token) && startsKatakana(next)));
      if (at === from && precedesName) add(at + 1, to);
    }
    const endsDescription = token.surface === '・' && previous?.known === true && previous.detail !== '固有名詞';
    if (endsDescription && at - from > 1) add(at + 1, to);
    if (token.detail === '空白' && previous && at + 1 < to && !(endsLatin(previous) && startsLatin(tokens[at + 1]))) {
      add(from, at);
      add(at + 1, to);
    }
  }
  add(memberStart, to);
  for (let at = from; at < to; at++) {
    if (!startsLatin(tokens[at]) || tokens[at].detail === '数') continue;
    const end = latinStretchEnd(tokens, at, to);
    add(at, end);
    const lastSpace = tokens.slice(at, end).findLastIndex((token) => token.detail === '空白');
    const lastWord = tokens.slice(at + lastSpace + 1, end);
    const isModelNumber =
      lastWord.some((token) => token.detail === '数') &&
      lastWord.some((token) => token.detail !== '数' && startsLatin(token));
    if (lastSpace >= 0 && isModelNumber) add(at + lastSpace + 1, end);
    at = end;
  }
  return parts;
}

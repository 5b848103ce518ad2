import { parseNumeral } from './numerals.ts';
import type { PriceValue } from './values.ts';

export interface FoundPrice {
  /** Columns of the amount with its unit. */
  start: number;
  end: number;
  price: PriceValue;
}

const CURRENCIES: Record<string, string> = {
  円: 'JPY', '¥': 'JPY', JPY: 'JPY', 米ドル: 'USD', USドル: 'USD', ドル: 'USD', US$: 'USD', $: 'USD', USD: 'USD',
  ユーロ: 'EUR', '€': 'EUR', EUR: 'EUR', 英ポンド: 'GBP', ポンド: 'GBP', '£': 'GBP', ウォン: 'KRW', 人民元: 'CNY',
  元: 'CNY', 台湾ドル: 'TWD', 台湾元: 'TWD', 香港ドル: 'HKD', 豪ドル: 'AUD', カナダドル: 'CAD', シンガポールドル: 'SGD',
  ルピー: 'INR', バーツ: 'THB', スイスフラン: 'CHF',
};
const SIGNS = 'US\\$|[¥$€£]';
const UNITS = Object.keys(CURRENCIES).filter((unit) => !/[¥$€£]/.test(unit)).join('|');

const FIGURE = '(?:\\d{1,3}(?:[,、]\\d{3}){1,4}(?!\\d)|\\d{1,12})(?:\\.\\d{1,3})?';
const ARABIC = `${FIGURE}(?:[千百]?[万億兆] ?(?:${FIGURE})?){0,3}(?:[千百](?:\\d{1,3})?百?)?`;
const KANJI = '[一二三四五六七八九十百千](?:[〇一二三四五六七八九十百千万億兆]|・(?=[一-九]+万)){0,15}';
const AMOUNT = `(?:(?<![\\d.])${ARABIC}|(?<![〇一二三四五六七八九十百千万数])${KANJI})`;
const RANGE_MARK = '\\s?(?:〜|-|から)\\s?';
const OPEN = 'オープン(?:価格|プライス)|ノープリントプライス|(?<=価格[はが:\\s]{1,3})オープン';

const PRICE = new RegExp(
  `(?<sign>${SIGNS}) ?(?<signed>${ARABIC})(?:円)?` +
    `|(?<amount>${AMOUNT})(?: ?(?<unit>${UNITS})(?!年|形|盤|滑|化|的)|(?=${RANGE_MARK}(?<upper>${AMOUNT})(?<sharedUnit>${UNITS}))` +
    `|(?<=万\\d{3,4}|価格[はが:\\s]{1,3}[\\d,]{3,9})(?![\\d,.年月台個本人件画曲部枚回A-Za-z]))` +
    `|(?<free>無料|無償)|(?<open>${OPEN})`,
  'g',
);
const MAY_HOLD_PRICE = /[円¥$€£元]|価格|ドル|ユーロ|ポンド|ウォン|ルピー|バーツ|フラン|USD|EUR|JPY|無[料償]|プライス/;
const UPPER_END = new RegExp(`^(?:\\([^)]{0,8}\\))?${RANGE_MARK}(?:${SIGNS})?(${AMOUNT})`);
const TAX = /(税込|内税)|税[抜別]|外税|\+\s?(?:消費)?税|本体(?:価格)?\s?$/;

function taxBasis(before: string, after: string): PriceValue['tax'] {
  // 1,000円(税込1,100円): the bracket speaks of the second amount, so the first is the other kind.
  const other = /^\s?\((?:消費)?(税込|税抜|税別|本体)[^\d)]{0,5}\d+(?![\d.]*%)/.exec(after);
  if (other) return other[1] === '税込' ? 'excluded' : 'included';
  const near = /^(?:前後|程度|から|〜[^(。、]{0,12})?\s?(?:\([^)]{0,14}|[+・/]?[^\d。、]{0,4})/.exec(after)?.[0] ?? '';
  const basis = TAX.exec(/[^\d。]*$/.exec(before)?.[0].replace(/^円?\(?[^(]*\)[、/ ]/, '') ?? '') ?? TAX.exec(near);
  if (!basis) return undefined;
  return basis[1] ? 'included' : 'excluded';
}

function describe(amount: number, currency: string, before: string, after: string): PriceValue {
  const price: PriceValue = { value: currency === 'JPY' ? String(amount) : `${amount} ${currency}`, amount, currency };
  const tax = taxBasis(before, after);
  if (tax) price.tax = tax;
  if (/(?:約|およそ)$/.test(before) || /^(?:前後|程度|台|ほど|[くぐ]らい|弱|強)/.test(after)) price.approximate = true;
  const upper = UPPER_END.exec(after);
  if (upper && parseNumeral(upper[1]) > amount) price.upTo = parseNumeral(upper[1]);
  if (/(?:月額|月々|毎月|月)[^\d。、]{0,6}$/.test(before) || /^(?:\([^)]*\))?\s?\/\s?月/.test(after)) price.per = 'month';
  if (/(?:年額|年間)[^\d。、]{0,6}$/.test(before) || /^(?:\([^)]*\))?\s?\/\s?年/.test(after)) price.per = 'year';
  return price;
}

/** The amounts of money in normalised text. */
export function findPrices(text: string): FoundPrice[] {
  if (!MAY_HOLD_PRICE.test(text)) return [];
  return [...text.matchAll(PRICE)].map((match) => {
    const { sign, signed, amount, unit, upper, sharedUnit, free, open } = match.groups as Record<string, string | undefined>;
    const start = match.index;
    const end = start + match[0].length;
    if (open) return { start, end, price: { value: 'open' } };
    if (free) return { start, end, price: { value: '0', amount: 0, currency: 'JPY' } };
    let figure = parseNumeral(signed ?? amount ?? '');
    // Yen have no thousandths: the point in 248.000円 is a mistyped comma.
    if (unit === '円' && /^\d+\.\d{3}$/.test(amount ?? '')) figure = Number(amount?.replace('.', ''));
    // 3〜5万円 leaves the 万 of its lower end unsaid.
    if (upper?.endsWith('万') && figure < parseNumeral(upper) / 1e4) figure = parseNumeral(`${figure}万`);
    const currency = CURRENCIES[sign ?? unit ?? sharedUnit ?? '円'];
    return { start, end, price: describe(figure, currency, text.slice(Math.max(0, start - 16), start), text.slice(end, end + 32)) };
  });
}

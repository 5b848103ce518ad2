import { inSequence } from './patterns.ts';

/** The first year of each era, less one. */
const ERA_OFFSETS: Record<string, number> = { 令和: 2018, R: 2018, 平成: 1988, H: 1988, 昭和: 1925, S: 1925 };
const MONTH_NAMES = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const KANJI_DIGITS = '〇一二三四五六七八九';
const JAPAN_OFFSET_HOURS = 9;

const YEAR_FIRST = inSequence([
  /^(?:(令和|平成|昭和|[RHS])\.? ?(元|\d\d?)|(\d{4}))年? ?/,
  /(?:\((?:令和|平成|昭和)[元\d]+年?\))? ?[-/.年]? ?/,
  /(?<!\d)(\d\d?) ?[-/.月] ?(\d\d?)(?!\d)(?: ?日)?/,
]);
const COMPACT = /^(\d{4})(\d\d)(\d\d)(?!\d)/;
const MONTH_NAME_FIRST = /^(?:[a-z]{3,9},? )?([a-z]{3})[a-z]{0,6}\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})(?!\d)/i;
const DAY_FIRST = /^(?:[a-z]{3,9},? )?(\d\d?)(?:st|nd|rd|th)?[ -]([a-z]{3})[a-z]{0,6}\.?,?[ -](\d{4})(?!\d)/i;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})(?!\d)/;
const WEEKDAY =
  /^ ?(?:\(?(?:[月火水木金土日](?:曜日?|(?=[)・]))|(?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]{0,3}day)?\b\.?)(?:・祝)?\)?)?/;
const TIME = inSequence([
  /[T ,]*(?:午前|午後)? ?(\d\d?)/,
  /:\d\d(?::\d\d(?:\.\d+)?)?|時(?:\d\d?分)?(?:\d\d?秒)?/,
  /(?: ?[AP]M)? ?(Z|GMT|UTC|JST|[+-]\d\d:?\d\d)?/,
]);
const WEEKDAY_AND_TIME = new RegExp(`${WEEKDAY.source}(?:${TIME.source})?`, 'i');
const UNIVERSAL_TIME = /^(?:Z|GMT|UTC|\+00:?00)$/i;
/** Eight digits may run on into a time; any other run of digits is a serial number. */
const COMPACT_IN_NAME = /(?:19|20)\d{6}(?=(?:\d{4}|\d{6})?(?!\d))/;
const SPELLED_IN_NAME = /(?:(?:19|20)\d\d|(?:令和|平成|[RH])[元\d]{1,2})[-_.年]\d\d?[-_.月]\d\d?(?!\d)/;
const IN_FILE_NAME = new RegExp(`(?<![\\da-z])(?:${COMPACT_IN_NAME.source}|${SPELLED_IN_NAME.source})`, 'gi');

/** Which number comes first in 03/04/2024. */
export type DateOrder = 'month-first' | 'day-first';

export interface LeadingDate {
  /** YYYY-MM-DD. */
  date: string;
  /** What follows the date, its weekday and its time, in compatibility form. */
  rest: string;
}

/** YYYY-MM-DD, or null if the calendar has no such day. */
export function calendarDate(year: number, month: number, day: number): string | null {
  if (!(year >= 1900 && year <= 2199 && month >= 1 && month <= 12 && day >= 1)) return null;
  if (day > 28 && new Date(Date.UTC(year, month - 1, day)).getUTCDate() !== day) return null;
  return `${year}-${month < 10 ? '0' : ''}${month}-${day < 10 ? '0' : ''}${day}`;
}

function digitsOfKanji(numeral: string): string {
  const digits = (part: string): string => [...part].map((digit) => KANJI_DIGITS.indexOf(digit)).join('');
  const [tens = '', units] = numeral.split('十');
  return units === undefined ? digits(tens) : (digits(tens) || '1') + (digits(units) || '0');
}

function fold(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[〇一二三四五六七八九十]+(?=[年月日])/g, digitsOfKanji)
    .replace(/[‐-―−]/g, '-')
    .trim();
}

function monthOfName(name: string): number {
  return MONTH_NAMES.indexOf(name.toLowerCase()) + 1;
}

/** The order that a date such as 13/04/2024 proves; 'either' for 03/04/2024; null for any other spelling. */
export function orderOfDate(text: string): DateOrder | 'either' | null {
  const match = YEAR_LAST.exec(fold(text));
  if (!match || Number(match[1]) === Number(match[2])) return null;
  if (Number(match[1]) > 12) return 'day-first';
  return Number(match[2]) > 12 ? 'month-first' : 'either';
}

function matchDay(text: string, order?: DateOrder): [matched: string, year: number, month: number, day: number] | null {
  let match = YEAR_FIRST.exec(text);
  if (match) {
    const era = ERA_OFFSETS[match[1] ?? ''];
    const year = era === undefined ? Number(match[3]) : era + (match[2] === '元' ? 1 : Number(match[2]));
    return [match[0], year, Number(match[4]), Number(match[5])];
  }
  if ((match = COMPACT.exec(text))) return [match[0], Number(match[1]), Number(match[2]), Number(match[3])];
  if ((match = MONTH_NAME_FIRST.exec(text))) {
    return [match[0], Number(match[3]), monthOfName(match[1]), Number(match[2])];
  }
  if ((match = DAY_FIRST.exec(text))) return [match[0], Number(match[3]), monthOfName(match[2]), Number(match[1])];
  if (!(match = YEAR_LAST.exec(text))) return null;
  const proven = orderOfDate(text);
  const chosen = proven === 'either' ? order : (proven ?? 'month-first');
  if (chosen === undefined) return null;
  const [month, day] = chosen === 'month-first' ? [match[1], match[2]] : [match[2], match[1]];
  return [match[0], Number(match[3]), Number(month), Number(day)];
}

/** Reads a whole date from the start of a line or cell. A time stamp in UTC gives the day that it was in Japan. */
export function leadingDate(text: string, order?: DateOrder): LeadingDate | null {
  const folded = fold(text);
  const found = matchDay(folded, order);
  if (!found) return null;
  const [matched, year, month, day] = found;
  let date = calendarDate(year, month, day);
  if (date === null) return null;
  const [tail = '', hour, zone] = WEEKDAY_AND_TIME.exec(folded.slice(matched.length)) ?? [];
  if (zone && UNIVERSAL_TIME.test(zone)) {
    date = new Date(Date.UTC(year, month - 1, day, Number(hour) + JAPAN_OFFSET_HOURS)).toISOString().slice(0, 10);
  }
  return { date, rest: folded.slice(matched.length + tail.length).trim() };
}

/** The one date in a file's name. A date that the name gives as the release's, as in 2024-03-01発売, is not taken. */
export function dateInFileName(path: string): string | null {
  const name = fold(path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1));
  const dates = new Set<string>();
  for (const match of name.matchAll(IN_FILE_NAME)) {
    if (/^日?(?:に|より|から)?新?(?:発売|販売)/.test(name.slice(match.index + match[0].length))) continue;
    const found = leadingDate(match[0].toUpperCase().replaceAll('_', '-'));
    if (found) dates.add(found.date);
  }
  return dates.size === 1 ? [...dates][0] : null;
}

import type { DateParts } from './dateParts.ts';
import { parseNumeral } from './numerals.ts';
import type { DateValue } from './values.ts';

export interface DateContext {
  /** YYYY-MM-DD. */
  articleDate: string | null;
  /** Which way the verb's tense points from the article's date; 0 takes the nearest reading. */
  direction: -1 | 0 | 1;
  /** The value of the date before this one, for 同日, 同月 and 同年. */
  previous?: string;
}

const DAY_MS = 86_400_000;

/** First and last month; past 12 is the next year. */
const PERIOD_MONTHS: Record<string, [first: number, last: number]> = {
  春: [3, 5], 夏: [6, 8], 秋: [9, 11], 冬: [12, 14], 上期: [1, 6], 上半期: [1, 6], 前半: [1, 6], 下期: [7, 12],
  下半期: [7, 12], 後半: [7, 12], 末: [12, 12], 年末: [12, 12], 初頭: [1, 3], 初め: [1, 3], はじめ: [1, 3],
  早々: [1, 3], 半ば: [5, 8], 年明け: [13, 13],
};

const utc = (year: number, month: number, day: number): number => Date.UTC(year, month - 1, day);
const iso = (time: number): string => new Date(time).toISOString().slice(0, 10);
const twoFigures = (figure: number): string => String(figure).padStart(2, '0');

function dayValue(time: number): DateValue {
  const value = iso(time);
  return { value, precision: 'day', from: value, to: value };
}

function monthValue(year: number, month: number, part: string | undefined): DateValue {
  const last = new Date(utc(year, month + 1, 0)).getUTCDate();
  let days = [1, 10];
  if (part === undefined) days = [1, last];
  else if (part === '前半') days = [1, 15];
  else if (part === '後半') days = [16, last];
  else if (/^[中半]/.test(part)) days = [11, 20];
  else if (/^[下末]/.test(part)) days = [21, last];
  const [from, to] = days.map((day) => iso(utc(year, month, day)));
  return { value: from.slice(0, 7), precision: part ? 'part-of-month' : 'month', from, to };
}

function periodOf({ period = '', fiscal }: DateParts): { months: number[]; precision: DateValue['precision'] } {
  const season = /[春夏秋冬]/.exec(period);
  if (season) return { months: PERIOD_MONTHS[season[0]], precision: 'season' };
  const quarter = /Q|四半期/.test(period) ? parseNumeral(/[1-4一二三四]/.exec(period)?.[0] ?? '') : 0;
  const months = quarter ? [quarter * 3 - 2, quarter * 3] : (PERIOD_MONTHS[period] ?? [1, 12]);
  const whole = fiscal ? 'fiscal-year' : 'year';
  return {
    // The Japanese fiscal year starts in April.
    months: fiscal ? months.map((month) => month + 3) : months,
    precision: quarter ? 'quarter' : months[1] - months[0] === 5 ? 'half-year' : whole,
  };
}

function yearValue(year: number, parts: DateParts): DateValue {
  const { months, precision } = periodOf(parts);
  const from = iso(utc(year, months[0], 1));
  return { value: parts.period === '年明け' ? from.slice(0, 4) : String(year), precision, from, to: iso(utc(year, months[1] + 1, 0)) };
}

/** Of the readings a month or a year apart, the nearest; one that goes against the tense counts as six times as far. */
function likeliest(readings: DateValue[], today: number, direction: number): DateValue {
  const cost = ({ from = '', to = '' }: DateValue): number => {
    const ahead = Math.max(0, Date.parse(from) - today) + Math.min(0, Date.parse(to) - today);
    return Math.abs(ahead) * (ahead * direction < 0 ? 6 : 1);
  };
  return readings.reduce((best, reading) => (cost(reading) < cost(best) ? reading : best));
}

function inYear(year: number, parts: DateParts): DateValue {
  const { month, day, fiscal } = parts;
  if (month === undefined) return yearValue(year, parts);
  const calendarYear = fiscal && month < 4 ? year + 1 : year;
  return day === undefined ? monthValue(calendarYear, month, parts.monthPart) : dayValue(utc(calendarYear, month, day));
}

function withoutYear({ month, day, monthPart }: DateParts): DateValue | undefined {
  if (day !== undefined) return { value: `--${month ? twoFigures(month) : ''}-${twoFigures(day)}`, precision: 'day' };
  if (month !== undefined) return { value: `--${twoFigures(month)}`, precision: monthPart ? 'part-of-month' : 'month' };
  return undefined;
}

/** 25年 is 2025 in a paper of 2024, and 平成25年 in one of 2012: whichever is nearer. */
function fullYear(shortYear: number, thisYear: number): number {
  const readings = [1900, 2000, 1988, 2018].map((base) => base + shortYear);
  const western = readings.slice(0, 2).find((year) => Math.abs(year - thisYear) <= 8);
  const era = readings.slice(2).find((year) => Math.abs(year - thisYear) <= 2);
  return western ?? era ?? (readings[1] <= thisYear + 30 ? readings[1] : readings[0]);
}

function inheritFrom(previous: string, parts: DateParts): DateParts {
  const [year, month, day] = previous.replace(/^-/, '').split('-').map((figure) => Number(figure) || undefined);
  if (parts.sameAs === 'day') return { year, month, day };
  return parts.sameAs === 'month' ? { ...parts, year, month } : { ...parts, year };
}

function fromToday(parts: DateParts, articleDate: string, direction: number): DateValue | undefined {
  const [year, month, day] = articleDate.split('-').map(Number);
  const today = utc(year, month, day);
  const inMonth = (offset: number): DateValue =>
    parts.day === undefined ? monthValue(year, month + offset, parts.monthPart) : dayValue(utc(year, month + offset, parts.day));

  if (parts.sameAs === 'day' || parts.dayOffset !== undefined) return dayValue(today + (parts.dayOffset ?? 0) * DAY_MS);
  if (parts.weekday !== undefined) {
    const monday = today - ((new Date(today).getUTCDay() + 6) % 7) * DAY_MS;
    return dayValue(monday + ((parts.weekOffset ?? 0) * 7 + parts.weekday) * DAY_MS);
  }
  if (parts.shortYear !== undefined) return inYear(fullYear(parts.shortYear, year), parts);
  if (parts.yearOffset !== undefined) {
    const beganLastYear = parts.fiscal ? month < 4 : parts.period === '冬' && month < 3;
    const reading = inYear(year + parts.yearOffset - (beganLastYear ? 1 : 0), parts);
    // 今冬, said in January, began last year, yet what it dates lies in this one.
    return beganLastYear && !parts.fiscal ? { ...reading, value: String(year + parts.yearOffset) } : reading;
  }
  if (parts.monthOffset !== undefined) return inMonth(parts.monthOffset);
  if (parts.month === undefined && parts.day !== undefined) {
    const readings = [0, 1, -1].map(inMonth).filter(({ value }) => Number(value.slice(8)) === parts.day);
    return likeliest(readings, today, direction);
  }
  if (parts.month === undefined && parts.period === undefined) return undefined;
  return likeliest([0, 1, -1].map((offset) => inYear(year + offset, parts)), today, direction);
}

/** The date that a wording means. With no article date it keeps what the wording says and never guesses a year. */
export function resolveDate(stated: DateParts, { articleDate, direction, previous }: DateContext): DateValue | undefined {
  const parts = stated.sameAs && previous ? inheritFrom(previous, stated) : stated;
  if (parts.year !== undefined) return inYear(parts.year, parts);
  return articleDate === null ? withoutYear(parts) : fromToday(parts, articleDate, direction);
}

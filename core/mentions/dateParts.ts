import { parseNumeral } from './numerals.ts';

/** What a date's wording says. An offset counts from the article's own year, month or day. */
export interface DateParts {
  year?: number;
  /** A year in two figures, whose century (or era) the article's date must supply. */
  shortYear?: number;
  yearOffset?: number;
  fiscal?: boolean;
  /** A named stretch of the year: 春, 第2四半期, 上期, 末. */
  period?: string;
  month?: number;
  monthOffset?: number;
  /** 上旬, 末… */
  monthPart?: string;
  day?: number;
  dayOffset?: number;
  weekOffset?: number;
  /** 0 is Monday. */
  weekday?: number;
  /** 同日, 同月 or 同年: the rest comes from the date before it. */
  sameAs?: 'day' | 'month' | 'year';
}

export interface FoundDate {
  start: number;
  end: number;
  parts: DateParts;
}

const ERA_BASE: Record<string, number> = { 令和: 2018, 平成: 1988, 昭和: 1925, R: 2018, H: 1988 };
const YEAR_OFFSETS: Record<string, number> = { 再来: 2, 来: 1, 翌: 1, 今: 0, 本: 0, 昨: -1, 去: -1, 前: -1, 一昨: -2 };
const MONTH_OFFSETS: Record<string, number> = { 再来: 2, 来: 1, 翌: 1, 今: 0, 本: 0, 先: -1, 先々: -2 };
const DAY_OFFSETS: Record<string, number> = {
  本日: 0, 今日: 0, きょう: 0, 明日: 1, あす: 1, あした: 1, 明後日: 2, あさって: 2, 昨日: -1, きのう: -1, 一昨日: -2,
};

const SMALL = '(?:\\d{1,2}|[一二三]?十[一二三四五六七八九]?|[一二三四五六七八九][〇一二三四五六七八九]?)';
const YEAR =
  `(?:(?<era>令和|平成|昭和) ?(?<eraYear>元|${SMALL}) ?年|(?<year>(?:19|20)\\d\\d|[一二][九〇][〇一二三四五六七八九]{2}) ?年(?:\\((?:令和|平成)[^)]{1,4}\\))?` +
  `|['’]?(?<shortYear>\\d\\d|[〇一二三四五六七八九]{2})年(?= ?(?:${SMALL}月|[春夏秋冬度内中末初])|に(?:も)?[発販投])|(?<yearWord>再来|一昨|[来翌今本昨去同])年|(?<thisYear>ことし))(?<fiscal>度)?`;
const SEASON = '(?:初|晩|早)?[春夏秋冬]';
const QUARTER = '第[1-4一二三四]四半期|Q[1-4]|[1-4]Q';
const PERIOD = `${SEASON}|${QUARTER}|[上下]半?期|[前後]半|年末|初頭|初め|はじめ|早々|半ば|末|内|中(?![のに]?[国止心])`;
const MONTH = `(?:(?<month>${SMALL})(?:[〜-]\\d\\d?)? ?月|(?<monthWord>再来|先々|[来翌今先同])月)`;
const MONTH_PART = '[上中下初]旬|末日?|初め|はじめ|初頭|半ば|中[頃ご]ろ?|[前後]半';
const DAY = `(?<day>${SMALL}) ?日`;

const DATE = new RegExp(
  '(?<![\\d〇一二三四五六七八九十百千万.,/第]|[A-Za-z]-?(?=\\d+[./-]))(?:' +
    '(?:(?<eraLetter>[RH])(?<letterYear>\\d{1,2})|(?<numericYear>(?:19|20)\\d\\d))(?<rule>[/.-])(?<numericMonth>\\d\\d?)(?:\\k<rule>(?<numericDay>\\d\\d?)|(?<=/\\d+))(?![\\d/A-Za-z])' +
    '|(?<slashMonth>\\d\\d?)/(?<slashDay>\\d\\d?)(?=\\s?\\([月火水木金土日]|\\s?(?:に|より|から|まで|〜|発売|販売|リリース|配信|$))' +
    `|(?:${YEAR}(?:の|\\s)?)?(?:${MONTH}(?:\\s?の?(?:${DAY}|(?<monthPart>${MONTH_PART})))?|(?<=年度?[の ]?)(?<period>${PERIOD})|(?<=年度?))` +
    `|(?<sameMonth>同)?(?<loneDay>${SMALL})日|(?<dayWord>${Object.keys(DAY_OFFSETS).join('|')}|同日)(?:\\s?(?<wordDay>\\d\\d?)日)?` +
    `|(?<seasonWord>[今来昨]|この)(?<season>${SEASON})|(?<lonePeriod>年内|年末|年明け|年度内|年度末|${QUARTER}|${SEASON}(?=[頃ご]|以降|に[はも]?[発販]|より|から|発売))` +
    '|(?<weekWord>[今来先])週の?(?<weekday>[月火水木金土日])曜日?|(?<loneMonthPart>月末|月内))',
  'g',
);
const MAY_HOLD_DATE = /[年月日春夏秋冬]|\d[/.-]\d|四半期|Q\d|きょう|あす|あした|あさって|きのう/;

/** What follows a count of days or years, or a year used as a product's vintage. */
const NOT_A_DATE_AFTER = /^(?:間|目|分|以内|以上|あたり|当たり|ぶり|連続|ごと|おき|[前後](?![半後])|代|版|型|式|製|モデル|号|期|本(?!格|体)|中(?:使|ずっと)|に?\d+[回度杯粒錠本食個枚])/;

function partsOf(groups: Record<string, string | undefined>): DateParts {
  const number = (...names: string[]): number | undefined => {
    const numeral = names.map((name) => groups[name]).find(Boolean);
    return numeral === undefined ? undefined : numeral === '元' ? 1 : parseNumeral(numeral);
  };
  const { yearWord, monthWord, dayWord, seasonWord, lonePeriod, loneMonthPart, weekWord, weekday } = groups;
  const era = groups.era ?? groups.eraLetter;
  const thisYear = groups.thisYear ?? (lonePeriod?.startsWith('年') || seasonWord === 'この' ? '' : undefined);
  const day = number('day', 'numericDay', 'slashDay', 'loneDay', 'wordDay');
  return {
    year: era ? ERA_BASE[era] + (number('eraYear', 'letterYear') ?? 0) : number('year', 'numericYear'),
    shortYear: number('shortYear'),
    yearOffset: thisYear === undefined ? YEAR_OFFSETS[yearWord ?? seasonWord ?? ''] : 0,
    fiscal: groups.fiscal !== undefined || lonePeriod?.startsWith('年度'),
    period: groups.period ?? groups.season ?? lonePeriod?.replace(/^年度?(?=[内末])/, ''),
    month: number('month', 'numericMonth', 'slashMonth'),
    monthOffset: loneMonthPart ? 0 : MONTH_OFFSETS[monthWord ?? ''],
    monthPart: groups.monthPart ?? (loneMonthPart === '月末' ? '末' : undefined),
    day,
    dayOffset: day === undefined ? DAY_OFFSETS[dayWord ?? ''] : undefined,
    weekOffset: MONTH_OFFSETS[weekWord ?? ''],
    weekday: weekday === undefined ? undefined : '月火水木金土日'.indexOf(weekday),
    sameAs: dayWord === '同日' ? 'day' : monthWord === '同' || groups.sameMonth ? 'month' : yearWord === '同' ? 'year' : undefined,
  };
}

function isOnCalendar({ year, month, day }: DateParts): boolean {
  if (month !== undefined && (month < 1 || month > 12)) return false;
  // Any leap year stands in for an unstated one.
  return day === undefined || (day >= 1 && day <= new Date(Date.UTC(year ?? 2000, month ?? 1, 0)).getUTCDate());
}

/** The date expressions in normalised text. */
export function findDates(text: string): FoundDate[] {
  if (!MAY_HOLD_DATE.test(text)) return [];
  const dates: FoundDate[] = [];
  for (const match of text.matchAll(DATE)) {
    const wording = match[0];
    if (wording === '') continue;
    const groups = match.groups as Record<string, string | undefined>;
    const start = match.index;
    const end = start + wording.length;
    const mayBeCount = groups.month === undefined || groups.day === undefined;
    if (mayBeCount && NOT_A_DATE_AFTER.test(text.slice(end, end + 5))) continue;
    // 約30日, 最大3日 and 毎月1日 are spans or habits; the 本日 in 日本日産 is an accident.
    if (/(?:約|最[大長短]|毎[月年]|丸|あと)$/.test(text.slice(Math.max(0, start - 2), start)) && mayBeCount) continue;
    if (wording[0] === '本' && /[日資基]/.test(text[start - 1] ?? '')) continue;
    const parts = partsOf(groups);
    if (isOnCalendar(parts)) dates.push({ start, end, parts });
  }
  return dates;
}

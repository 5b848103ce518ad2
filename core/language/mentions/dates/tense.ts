import { matchesOf } from '../../../matches.ts';
import type { FoundDate } from './foundDate.ts';

/**
 * How firmly each clue sets a date's direction: a reading on the wrong side of the article's date counts as this many
 * times as far. Tense can yield, since the verb found may be another date's and an article may be dated late.
 */
const BY_PARTICLE = 1.5;
export const BY_TENSE = 6;
/** 25日に発売する: an article is seldom dated more than two days late, so an earlier day is next month's. */
const BY_PLAN_FOR_DAY = 10;
export const BY_REPORT = 30;

/** Names and asides hold verbs of their own. */
const BRACKETED = /「[^「」]*」|『[^『』]*』|\([^()]*\)/g;
const PAST = '(?:[しっれめえけせきいりびげ出見得]た|んだ)(?![いちくめ]|っ[ぷた])|て以来|済み';
/** 6月から販売している: what goes on began in the past. */
const ONGOING = '[てで](?:い(?:る|ます|て)|お(?:り|ります))|[売信開供]中';
const FUTURE =
  '予定|見込み|見通し|方針|目指|めざ|めど|メド|決定|決ま|決め|控え|ます|[すれなめせまえけい出売]る|[出ば]す|[行扱]な?う|並ぶ|開く|[売入信]へ';
const VERB_ENDING = new RegExp(`(?<past>${PAST})|(?<ongoing>${ONGOING})|${FUTURE}`, 'g');
/** After these a verb closes a clause; otherwise it describes the noun that follows. */
const CLAUSE_END = /^(?:$|[。、.!?\s」]|と|が|の[はでだが]|こと|そう|よう|ら[しれ]|ばかり|予定|[だでしよねをに])/;
/** The words between a date and a verb that is plainly its own: 6月に国内で発売した. */
const OWN_VERB_GAP = /^[^、はが]{0,12}$/;

const SET_OFF = /^(?:\([^)]{1,10}\)){0,2}、/;
const REPORTS = /た[。.]?\s?$|(?:発表|公開|明らかに)し/;
/** In 発売日は20日、価格は…だった the date belongs to the topic, not to the last verb. */
const TOPIC = /(?<!日|時期|発売|開始)は$/;

/** The date is what was announced or settled, so the past verb that follows tells when that was done. */
const SETTLED = new RegExp(
  `^(?:\\([^)]{1,10}\\))?(?:${[
    '(?:[にの]?(?:発売|販売|配信|発売開始|販売開始))?(?:だ?と(?:発表|告知|案内|判明|明らか|明か|報じ|伝え|され|いう)|であること)',
    'の?(?:発売|販売|配信)(?:開始)?[がを](?:正式に?)?(?:発表|告知|予告|判明|明らか)',
    '[にへ]と?(?:延期|変更|前倒し|繰り[上下]げ|設定|確定)|(?:にし|[にと]なっ)た',
  ].join('|')})`,
);

/** -1 for a past verb, 1 for one that looks ahead, 0 if there is none. `after` is what follows a date. */
function tenseOf(after: string): number {
  const words = after.replace(BRACKETED, '□');
  for (const { 0: ending, index, groups } of matchesOf(VERB_ENDING, words)) {
    const isOwn = OWN_VERB_GAP.test(words.slice(0, Math.min(index, 13)));
    if (!isOwn && !CLAUSE_END.test(words.slice(index + ending.length, index + ending.length + 3))) continue;
    if (groups?.ongoing) return isOwn && /^□?(?:から|より|に)/.test(words) ? -1 : 0;
    return groups?.past ? -1 : 1;
  }
  return 0;
}

/** Where a sentence places one of its dates, as `DateAnchor.direction`. It reads the text alone, without tokens. */
export function directionOf(text: string, { start, end, parts }: FoundDate): number {
  const after = text.slice(end);
  // In ソニーは12日、…と発表した the date goes with the last verb, whatever stands between.
  const isReported =
    parts.day !== undefined && SET_OFF.test(after) && TOPIC.test(text.slice(Math.max(0, start - 3), start));
  if (isReported && REPORTS.test(after.trimEnd())) return -BY_REPORT;
  if (SETTLED.test(after)) return BY_PARTICLE;
  const tense = tenseOf(after);
  const isPlanForDay = tense > 0 && parts.day !== undefined && parts.month === undefined && !SET_OFF.test(after);
  return tense * (isPlanForDay ? BY_PLAN_FOR_DAY : BY_TENSE) || (/^(?:から|より)/.test(after) ? BY_PARTICLE : 0);
}

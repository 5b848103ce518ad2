// How values read in the table, the workbook and the printed page alike.
import { onOneLine } from '../../japanese/onOneLine.ts';
import type { Fill } from '../../extraction/templates/template.ts';
import type { Language } from '../../messages/message.ts';
import { type Phrases, translatedTo } from '../../messages/translated.ts';
import type { ImportBatch } from '../api/imports.ts';
import type { PriceBand } from '../api/releases.ts';
import { count } from './numbers.ts';
import type { TimelineColumn } from './timelineColumns.ts';

export interface DisplayWording {
  dateText: (value: string) => string;
  momentText: (iso: string) => string;
  batchName: (batch: ImportBatch) => string;
  valueText: (fill: Fill) => string;
  fillText: (fill: Fill | undefined) => string;
  periodText: (period: string | null) => string;
  priceBandText: (band: PriceBand | null) => string;
  timelineText: (column: TimelineColumn) => string;
}

export const CATALOGUE_WORDS = {
  title: ['新製品の発売情報', 'Product releases'],
  category: ['カテゴリ', 'Category'],
  noCategory: ['未分類', 'Uncategorised'],
  period: ['発売月', 'Month'],
  priceBand: ['価格帯', 'Price band'],
  articleDate: ['記事の日付', 'Article date'],
  memo: ['メモ', 'Memo'],
  conflicting: ['食い違い', 'Conflicts'],
  suggested: ['重複候補', 'Possible duplicates'],
  excludedBefore: ['以前に除外', 'Excluded before'],
} satisfies Phrases;

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

const japaneseYen = (yen: number): string => (yen < 10_000 ? count(yen) : `${yen / 10_000}万`);

const PHRASES = {
  open: ['オープン価格', 'Open price'],
  free: ['無料', 'Free'],
  yen: (amount: string) => [`${amount}円`, `¥${amount}`],
  about: (price: string) => [`約${price}`, `about ${price}`],
  included: ['（税込）', ' incl. tax'],
  excluded: ['（税別）', ' excl. tax'],
  month: ['/月', '/month'],
  year: ['/年', '/year'],
  undated: ['発売月不明', 'Undated'],
  noYear: (month: string) => [`${month}（年は不明）`, `${month}, year unknown`],
  noMonth: (year: string) => [`${year}（月は不明）`, `${year}, month unknown`],
  noPrice: ['価格不明', 'No price'],
  under: (yen: number) => [`${japaneseYen(yen)}円未満`, `Under ¥${count(yen)}`],
  from: (yen: number) => [`${japaneseYen(yen)}円以上`, `¥${count(yen)} and up`],
  between: (from: number, below: number) => [
    below < 10_000 ? `${count(from)}〜${count(below - 1)}円` : `${japaneseYen(from)}〜${japaneseYen(below)}円未満`,
    `¥${count(from)}–${count(below - 1)}`,
  ],
  earlier: (year: string) => [`${year}以前`, `To ${year}`],
  later: (year: string) => [`${year}以降`, `From ${year}`],
} satisfies Phrases;

export function wordingIn(language: () => Language): DisplayWording {
  const t = translatedTo(language, PHRASES);

  /** A day, month or year as a date's `value` has it (2012-09, --08-30), and never more exact than that. */
  function dateText(value: string): string {
    const [year, month, day] = value.replace(/^-/, '').split('-').map(Number);
    if (language() === 'ja')
      return [year && `${year}年`, month && `${month}月`, day && `${day}日`].filter(Boolean).join('');
    return [day, MONTHS[month - 1], year].filter(Boolean).join(' ');
  }

  const momentText = (iso: string): string =>
    new Date(iso).toLocaleString(language() === 'ja' ? 'ja' : 'en-GB', { dateStyle: 'medium', timeStyle: 'short' });

  const batchName = ({ created, name }: ImportBatch): string => `${momentText(created)} ${name}`;

  function priceText({ value, amount, upTo, currency = 'JPY', approximate, tax, per }: Fill): string {
    if (value === 'open' || amount === undefined) return t.open;
    if (amount === 0) return t.free;
    const range = upTo ? `${count(amount)}–${count(upTo)}` : count(amount);
    const price = currency === 'JPY' ? t.yen(range) : `${range} ${currency}`;
    return (approximate ? t.about(price) : price) + (per ? t[per] : '') + (tax ? t[tax] : '');
  }

  /** What a date or price means; nothing for a name. */
  function valueText(fill: Fill): string {
    if (fill.value === undefined) return '';
    if (fill.precision) return dateText(fill.value) + (fill.until ? `–${dateText(fill.until)}` : '');
    return fill.value === 'open' || fill.amount !== undefined ? priceText(fill) : fill.value;
  }

  /** For a table cell. Wordings such as 上旬 or 今夏 say more than their value does, so they stay beside it. */
  function fillText(fill: Fill | undefined): string {
    if (!fill) return '';
    const vague = fill.precision && !['day', 'month', 'year'].includes(fill.precision);
    const written = onOneLine(fill.text);
    if (!vague) return valueText(fill) || written;
    if (/^\d{4}年度/.test(written)) return written;
    const wording = written.replace(fill.precision === 'part-of-month' ? /^.*月の?(?=.)/ : /^\d{4}年の?/, '');
    return `${valueText(fill)} ${wording}`;
  }

  function periodText(period: string | null): string {
    if (period === null) return t.undated;
    if (period.startsWith('--')) return t.noYear(dateText(period));
    return period.length > 4 ? dateText(period) : t.noMonth(dateText(period));
  }

  function priceBandText(band: PriceBand | null): string {
    if (band === null) return t.noPrice;
    if (band.below === null) return t.from(band.from);
    return band.from === 0 ? t.under(band.below) : t.between(band.from, band.below);
  }

  function timelineText({ period, kind }: TimelineColumn): string {
    if (kind === 'vague') return periodText(period);
    return kind === 'exact' ? dateText(period) : t[kind](dateText(period));
  }

  return { dateText, momentText, batchName, valueText, fillText, periodText, priceBandText, timelineText };
}

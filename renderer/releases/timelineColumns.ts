import type { ReleaseCharts } from '../../core/api/index.ts';

export interface Column {
  /** YYYY-MM or YYYY. */
  period: string;
  count: number;
  /** It counts the releases of that year whose month is unknown. */
  vague?: boolean;
}

const MOST_MONTHS = 60;

const monthNumber = (period: string): number => Number(period.slice(0, 4)) * 12 + Number(period.slice(5) || 1) - 1;
const monthPeriod = (month: number): string => `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, '0')}`;

/** Evenly spaced months, with a column apart for what is known only to the year; or years, if months would not fit. */
export function columnsOf(timeline: ReleaseCharts['timeline']): Column[] {
  const months = timeline.filter(({ period }) => period.length > 4).map(({ period }) => monthNumber(period));
  const [first, last] = [Math.min(...months), Math.max(...months)];
  const total = (matches: (period: string) => boolean): number =>
    timeline.reduce((sum, { period, count }) => sum + (matches(period) ? count : 0), 0);
  if (last - first >= MOST_MONTHS) {
    const years = timeline.map(({ period }) => Number(period.slice(0, 4)));
    const periods = Array.from({ length: Math.max(...years) - Math.min(...years) + 1 }, (_, step) =>
      String(Math.min(...years) + step),
    );
    const columns = periods.map((year) => ({ period: year, count: total((period) => period.startsWith(year)) }));
    return columns.length > MOST_MONTHS ? columns.filter(({ count }) => count) : columns;
  }
  const periods = Array.from({ length: Math.max(0, last - first + 1) }, (_, step) => monthPeriod(first + step));
  return [
    ...periods.map((month) => ({ period: month, count: total((period) => period === month) })),
    ...timeline.filter(({ period }) => period.length === 4).map((year) => ({ ...year, vague: true })),
  ].sort((a, b) => `${a.period}-99`.localeCompare(`${b.period}-99`));
}

/** The first and last day of a period. */
export function daysOf(period: string): [from: string, to: string] {
  if (period.length === 4) return [`${period}-01-01`, `${period}-12-31`];
  const lastDay = new Date(Number(period.slice(0, 4)), Number(period.slice(5)), 0).getDate();
  return [`${period}-01`, `${period}-${lastDay}`];
}

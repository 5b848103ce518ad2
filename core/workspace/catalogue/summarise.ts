// The row of a release, from its reports.
import { PRODUCT_TYPE } from '../../extraction/category/category.ts';
import type { ReviewStatus } from '../api/articles.ts';
import { ANCHOR_SLOT } from '../../extraction/templates/slots.ts';
import { foldWord } from '../../hierarchy/hierarchy.ts';
import type { StoredSlot } from '../store/slots.ts';
import { type Bound, disagreementOf } from './bounds.ts';
import type { Release, Report } from './tables.ts';
import type { Variant } from './variants.ts';

/** The latest article may know of a postponement. `latestFirst` sorts alike. */
export const LATEST_FIRST = 'article_date DESC, batch DESC, confidence DESC, id';

function latestFirst(a: Report, b: Report): number {
  const [first, second] = [a.article_date ?? '', b.article_date ?? ''];
  return (
    Number(first < second) - Number(first > second) || b.batch - a.batch || b.confidence - a.confidence || a.id - b.id
  );
}

const LEAST_CHECKED_FIRST: ReviewStatus[] = ['unreviewed', 'accepted', 'edited', 'reviewed'];

/** A confirmed value, or else one that a person set, or else the latest. */
function sourceOf(latest: readonly Report[], bit: number): Report | undefined {
  return (
    latest.find(({ confirmed }) => confirmed & bit) ??
    latest.find(({ checked }) => checked & bit) ??
    latest.find(({ slots }) => slots & bit)
  );
}

/** An undated article that repeats a date without its year must not take the year from the row. */
function withYear(source: Report, dated: Report | undefined, bit: number): Report {
  const monthAndDay = source.period?.startsWith('--') && source.release_order!.slice(2);
  if (!dated || !monthAndDay || source.checked & bit) return source;
  const isAsExact = dated.period!.length > 4 && dated.release_order!.slice(5).startsWith(monthAndDay);
  return isAsExact && !disagreementOf([source, dated], boundsIn).slots.includes('release_date') ? dated : source;
}

/** The model can be certain too, so confidence 1 marks a person's choice only in an article that they worked on. */
export function hasChosenCategory({ category_confidence: confidence, status }: Report): boolean {
  return confidence === 1 && (status === 'edited' || status === 'reviewed');
}

/** A person's choice holds even if it is no category at all. */
function categoryWeight(report: Report): number {
  if (hasChosenCategory(report)) return 2;
  return report.category === null || report.category === PRODUCT_TYPE ? -1 : (report.category_confidence ?? 0);
}

export function boundsIn({ bounds }: Pick<Report, 'bounds'>): Bound[] {
  return JSON.parse(bounds) as Bound[];
}

/** `reports` may be all of the release's, or only its decisive ones with those that are new. */
export function summarise(id: number, reports: Report[], variants: Variant[], slots: StoredSlot[]): Release {
  const latest = reports.toSorted(latestFirst);
  const dated = latest.find(({ release_from }) => release_from !== null);
  const preferred = slots.flatMap((slot) => {
    const report = sourceOf(latest, slot.bit);
    return report ? [{ ...slot, report }] : [];
  });
  const supplied = preferred.map((slot) =>
    slot.id === 'release_date' ? { ...slot, report: withYear(slot.report, dated, slot.bit) } : slot,
  );
  const sourceFor = (slot: string): Report | undefined => supplied.find(({ id }) => id === slot)?.report;
  const best = sourceFor(ANCHOR_SLOT)!;
  const from = (slot: string): Report => sourceFor(slot) ?? best;
  const lacking = (mask: 'checked' | 'confirmed'): Report[] =>
    supplied.flatMap(({ bit, report }) => (report[mask] & bit ? [] : report));
  const categorised = latest.reduce((a, b) => (categoryWeight(b) > categoryWeight(a) ? b : a));
  const { slots: conflicts, extremes } = disagreementOf(latest, boundsIn);
  const { release_from, release_to, period, release_order } = from('release_date');
  const earliest = latest.reduce((a, b) => (b.batch < a.batch ? b : a));
  const newest = latest.reduce((a, b) => (b.batch > a.batch ? b : a));
  const { company } = from('company');
  const sources = supplied.map(({ report }) => report);
  const texts = [...sources.flatMap(({ search }) => search.split('\n')), ...variants.map((v) => foldWord(v.wording))];
  const decisive = [
    ...preferred.map(({ report }) => report),
    dated ?? best,
    categorised,
    earliest,
    newest,
    ...extremes,
  ];
  return {
    ...best,
    id,
    status: LEAST_CHECKED_FIRST.find((status) => lacking('confirmed').some((r) => r.status === status)) ?? 'reviewed',
    confidence: Math.min(1, ...lacking('checked').map(({ confidence }) => confidence)),
    slots: supplied.reduce((mask, { bit }) => mask | bit, 0),
    checked: supplied.reduce((mask, { bit, report }) => mask | (report.checked & bit), 0),
    company,
    category: categorised.category,
    category_confidence: categorised.category_confidence,
    release_from,
    release_to,
    period,
    release_order,
    announce_order: from('announce_date').announce_order,
    yen: from('price').yen,
    search: [...new Set(texts)].join('\n'),
    reports: variants.reduce((sum, { reports }) => sum + reports, 0),
    first_batch: earliest.batch,
    last_batch: newest.batch,
    companies: [...new Set([company, ...variants.map((variant) => variant.company)])].filter(Boolean).join('\n'),
    conflicts: conflicts.join(' '),
    best_report: best.id,
    category_report: categorised.id,
    sources: JSON.stringify(
      Object.fromEntries(supplied.flatMap(({ id, report }) => (report === best ? [] : [[id, report.id]]))),
    ),
    decisive: JSON.stringify([...new Set(decisive.map(({ id }) => id))]),
  };
}

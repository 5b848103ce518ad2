// Flattens a template into the columns by which the table filters and sorts.
import { ANCHOR_SLOT } from '../../extraction/templates/slots.ts';
import type { Fill, Template } from '../../extraction/templates/template.ts';
import { foldWord, type TypeId } from '../../hierarchy/hierarchy.ts';
import type { ArticleState } from '../store/articleState.ts';
import { slotMask, type StoredSlot } from '../store/slots.ts';
import { boundsOf, knowsMonth } from './bounds.ts';
import type { Report } from './tables.ts';

export type ReportValues = Omit<Report, 'id' | 'company' | 'product' | 'release_id' | 'variant' | 'batch'>;

/** A season, quarter or half-year belongs to its year and to no month. */
function periodOf(date: Fill | undefined): string | null {
  if (!date) return null;
  if (date.from) return date.from.slice(0, knowsMonth(date) ? 7 : 4);
  return (knowsMonth(date) && /^--\d\d/.exec(date.value ?? '')?.[0]) || null;
}

function orderOf(date: Fill | undefined): string | null {
  return date?.from ?? date?.value ?? null;
}

export function reportValues(
  article: ArticleState,
  template: Template,
  slots: StoredSlot[],
  nounType: TypeId | undefined,
): ReportValues {
  const { release_date: release, announce_date: announce, price } = template as Partial<Template>;
  const maskOf = (holds: (fill: Fill) => boolean): number =>
    slotMask(slots, Object.fromEntries(Object.entries(template).filter(([, fill]) => holds(fill))));
  const isConfirmed = (fill: Fill): boolean => article.status === 'reviewed' || fill.confirmed === true;
  const isChecked = (fill: Fill): boolean =>
    isConfirmed(fill) || (article.status === 'edited' && fill.confidence === undefined);
  const fills = Object.values(template);
  const { id: category = nounType, confidence: categoryConfidence } = template[ANCHOR_SLOT].category ?? {};
  return {
    article_id: article.id,
    status: fills.every(isConfirmed) ? 'reviewed' : article.status,
    confidence: Math.min(...fills.map((fill) => (isChecked(fill) ? 1 : (fill.confidence ?? 1)))),
    article_date: article.date,
    category: category ?? null,
    category_confidence: categoryConfidence ?? null,
    release_from: release?.from ?? null,
    release_to: release?.to ?? null,
    period: periodOf(release),
    release_order: orderOf(release),
    announce_order: orderOf(announce),
    yen: (price?.currency ?? 'JPY') === 'JPY' ? (price?.amount ?? null) : null,
    checked: maskOf(isChecked),
    search: foldWord(fills.map((fill) => fill.text).join('\n')),
    slots: slotMask(slots, template),
    confirmed: maskOf(isConfirmed),
    bounds: JSON.stringify(boundsOf(template)),
  };
}

import { findDates } from '../mentions/dateParts.ts';
import { nameKey } from '../mentions/key.ts';
import type { Mention } from '../mentions/mention.ts';
import { findPrices } from '../mentions/prices.ts';
import { resolveDate } from '../mentions/resolveDate.ts';
import { normalise } from '../tokens/normalise.ts';
import type { Fill, SlotKind, Wording } from './template.ts';

/** Reads the date or price in a wording that a person selected or typed. It has no `value` if it holds none. */
export function fillOfWording(kind: SlotKind, text: string, articleDate: string | null): Omit<Fill, 'start' | 'end'> {
  const normalised = normalise(text).trim();
  if (kind === 'date') {
    const [date] = findDates(normalised.replace(/^(\d{4})(?:-(\d\d?))?$/, (_, year, month) => `${year}年${month ? `${month}月` : ''}`));
    return { text, ...(date && resolveDate(date.parts, { articleDate, direction: 0 })) };
  }
  if (kind === 'price') {
    const [found] = findPrices(normalised.replace(/^[\d,.万千]+$/, '$&円').replace(/^(?:open|オープン)$/, 'オープン価格'));
    return { text, ...found?.price };
  }
  return { text };
}

export function fillOfMention({ text, start, end, date, price }: Mention): Fill {
  return { text, start, end, ...date, ...price };
}

/** Two fills of a slot are the same answer when their keys are equal: names by wording, dates and prices by value. */
export function fillKey(kind: SlotKind, wording: Wording): string {
  return (kind === 'date' || kind === 'price' ? wording.value : undefined) ?? nameKey(wording.text);
}

/** The keys of all the wordings that a label accepts. */
export function acceptedKeys(kind: SlotKind, label: Fill): string[] {
  return [label, ...(label.also ?? [])].map((wording) => fillKey(kind, wording));
}

export function accepts(kind: SlotKind, label: Fill, wording: Wording): boolean {
  return acceptedKeys(kind, label).includes(fillKey(kind, wording));
}

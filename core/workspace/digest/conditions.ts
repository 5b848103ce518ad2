// A filter in words, so that a reader knows what a digest leaves out.
import { basename } from 'node:path';
import { STATUS_WORDS } from '../../exchange/export/headers.ts';
import { slotName } from '../../extraction/templates/slots.ts';
import { inLanguage } from '../../messages/message.ts';
import { type Phrases, translatedTo } from '../../messages/translated.ts';
import type { ReleaseFilter } from '../api/releases.ts';
import { Categories } from '../catalogue/categories.ts';
import { priceBandOf } from '../catalogue/priceBands.ts';
import { count, percent } from '../display/numbers.ts';
import type { Digest } from './digest.ts';

export type FilterLine = [name: string, value: string];

const PHRASES = {
  search: ['検索', 'Search'],
  batch: ['取り込み', 'Import'],
  folder: ['フォルダー', 'Folder'],
  status: ['状態', 'Status'],
  confidence: ['確信度', 'Confidence'],
  emptySlot: ['空欄の項目', 'Empty slot'],
  present: ['あり', 'yes'],
  from: (day: string) => [`${day}以降`, `from ${day}`],
  to: (day: string) => [`${day}まで`, `to ${day}`],
  least: (amount: string) => [`${amount}以上`, `at least ${amount}`],
  most: (amount: string) => [`${amount}以下`, `at most ${amount}`],
  yen: (amount: number) => [`${count(amount)}円`, `¥${count(amount)}`],
} satisfies Phrases;

type Describers = { [Key in keyof Required<ReleaseFilter>]: (value: NonNullable<ReleaseFilter[Key]>) => FilterLine };

function describersFor({ database, language, words, wording, batches }: Digest): Describers {
  const t = translatedTo(() => language, PHRASES);
  const categories = new Categories(database);
  const slot = (id: string): string => slotName(id, language);
  const list = <Value>(values: Value[], text: (value: Value) => string): string =>
    values.map(text).join(words.separator);
  const batchText = (id: number): string => {
    const batch = batches.find((each) => each.id === id);
    return batch ? wording.batchName(batch).trim() : String(id);
  };
  const categoryText = (id: string | null): string =>
    id === categories.root.id ? categories.root.name : (categories.pathTo(id).at(-1)?.name ?? id ?? words.noCategory);
  return {
    companies: (names) => [slot('company'), list(names, String)],
    categories: (ids) => [words.category, list(ids, categoryText)],
    periods: (periods) => [words.period, list(periods, wording.periodText)],
    dateFrom: (day) => [slot('release_date'), t.from(wording.dateText(day))],
    dateTo: (day) => [slot('release_date'), t.to(wording.dateText(day))],
    priceBands: (bands) => [words.priceBand, list(bands, (from) => wording.priceBandText(priceBandOf(from)))],
    minPrice: (yen) => [slot('price'), t.least(t.yen(yen))],
    maxPrice: (yen) => [slot('price'), t.most(t.yen(yen))],
    search: (text) => [t.search, text],
    news: ({ kind, since }) => [words[kind], words.since(batchText(since))],
    batch: (id) => [t.batch, batchText(id)],
    folder: (path) => [t.folder, basename(path) || path],
    outlet: (name) => [words.outlet, name],
    articleFrom: (day) => [words.articleDate, t.from(wording.dateText(day))],
    articleTo: (day) => [words.articleDate, t.to(wording.dateText(day))],
    statuses: (statuses) => [t.status, list(statuses, (status) => inLanguage(STATUS_WORDS[status], language))],
    minConfidence: (share) => [t.confidence, t.least(percent(share))],
    maxConfidence: (share) => [t.confidence, t.most(percent(share))],
    emptySlot: (id) => [t.emptySlot, slot(id)],
    conflicting: () => [words.conflicting, t.present],
    suggested: () => [words.suggested, t.present],
    excludedBefore: () => [words.excludedBefore, t.present],
  };
}

/** The two ends of a range make one condition. */
export function conditionsOf(digest: Digest): FilterLine[] {
  const conditions = new Map<string, string>();
  for (const [key, describe] of Object.entries(describersFor(digest))) {
    const given = digest.query.filter[key as keyof ReleaseFilter];
    if (given === undefined || given === false || given === '') continue;
    const [name, value] = describe(given as never);
    conditions.set(name, [conditions.get(name), value].filter(Boolean).join(' '));
  }
  return [...conditions];
}

import { statSync } from 'node:fs';
import { readRefusal } from '../../articles/bytes.ts';
import { articlesInFolder } from '../../exchange/labels/articleFolder.ts';
import { labelFormatOf, type LabelImport, readLabels } from '../../exchange/labels/labels.ts';
import { isAddedSlot, type Slot } from '../../extraction/templates/slots.ts';
import { requireFreeSlotName } from '../edits/newSlot.ts';
import { fromFile } from './inputs.ts';
import type { LabelFormat } from '../../exchange/formats.ts';

/** Labels on disk, and the folder of the articles that they name. */
export interface LabelSource {
  labels: string;
  labelFormat?: LabelFormat;
  articles?: string;
}

/** An added slot that is there already, as in a base model, keeps its kind. */
export function withSlots(slots: readonly Slot[], added: readonly Slot[] = []): Slot[] {
  const all = [...slots];
  for (const slot of added) {
    if (isAddedSlot(slot) && all.some(({ id }) => id === slot.id)) continue;
    requireFreeSlotName(all, slot.id);
    all.push(slot);
  }
  return all;
}

export function formatOfLabels({ labels, labelFormat }: LabelSource): Promise<LabelFormat> {
  return fromFile(labels, () => {
    try {
      statSync(labels);
    } catch (error) {
      throw readRefusal(error);
    }
    return labelFormat ?? labelFormatOf(labels);
  });
}

export async function readLabelSet(source: LabelSource, slots: readonly Slot[]): Promise<LabelImport> {
  const format = await formatOfLabels(source);
  const findArticle = source.articles === undefined ? undefined : articlesInFolder(source.articles);
  return fromFile(source.labels, () => readLabels(source.labels, format, { slots, findArticle }));
}

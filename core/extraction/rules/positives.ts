import type { Positive } from '../../learning/ilp/positives.ts';
import { acceptedKeys } from '../templates/fill.ts';
import { isDateOrPrice, type Slot, type SlotKind } from '../templates/slots.ts';
import type { Fill, Template } from '../templates/template.ts';
import { type ArticleFacts, nodeOf } from './articleFacts.ts';

/** The constants that a label accepts, its main wording's first. None if no mention words it. */
function constantsOfFill(kind: SlotKind, fill: Fill, { entities }: ArticleFacts): number[] {
  const nodes = acceptedKeys(kind, fill).flatMap((key) => {
    const entity = isDateOrPrice(kind)
      ? entities.withKey(kind, key)
      : (entities.withKey('name', key) ??
        entities.all.find(({ wordings }) => wordings.some((mention) => mention.key === key)));
    return entity ? [nodeOf(entity)] : [];
  });
  return [...new Set(nodes)];
}

/** One positive example for each distinct fill of the slot. Templates that share a company or a date give one. */
export function positivesOf(
  slot: Slot,
  templates: readonly Template[],
  facts: ArticleFacts,
  world: number,
): Positive[] {
  const taken = new Set<number>();
  return templates.flatMap((template) => {
    if (!Object.hasOwn(template, slot.id)) return [];
    const values = constantsOfFill(slot.kind, template[slot.id], facts);
    if (values.length === 0 || taken.has(values[0])) return [];
    const unshared = values.filter((value) => !taken.has(value));
    for (const value of unshared) taken.add(value);
    return [{ world, values: unshared }];
  });
}

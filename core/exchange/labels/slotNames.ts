import { foldHeader } from '../../articles/tables/header.ts';
import { builtInSlot, isAddedSlot, type Slot } from '../../extraction/templates/slots.ts';
import type { Template } from '../../extraction/templates/template.ts';

/** Every name that a column or a label may call the slot by, folded. */
export function namesOfSlot({ id }: Slot): string[] {
  const builtIn = builtInSlot(id);
  return [id, ...(builtIn ? [...builtIn.name, ...builtIn.otherNames] : [])].map(foldHeader).filter(Boolean);
}

/** A slot's own id wins over another slot's other names. */
export function slotNamed(name: string, slots: readonly Slot[]): Slot | undefined {
  return slots.find(({ id }) => id === name) ?? slots.findLast((slot) => namesOfSlot(slot).includes(foldHeader(name)));
}

/** An unknown label is kept, to be reported. */
export function slotIdOf(label: string, slots: readonly Slot[]): string {
  return slotNamed(label, slots)?.id ?? label;
}

/** A slot that is there already keeps its kind. */
export function withDeclared(slots: readonly Slot[], declared: readonly Slot[] = []): Slot[] {
  const byId = new Map<string, Slot>();
  for (const slot of [...slots, ...declared]) if (!byId.has(slot.id)) byId.set(slot.id, slot);
  return [...byId.values()];
}

export function addedSlotsIn(templates: Template[], slots: readonly Slot[]): Slot[] | undefined {
  const filled = slots.filter((slot) => isAddedSlot(slot) && templates.some((each) => Object.hasOwn(each, slot.id)));
  return filled.length > 0 ? filled.map(({ id, kind }) => ({ id, kind })) : undefined;
}

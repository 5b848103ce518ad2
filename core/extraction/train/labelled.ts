import type { Candidate } from '../entities/candidate.ts';
import { LineUp, type NamedProduct } from '../entities/lineUp.ts';
import type { Shortlists } from '../entities/shortlists.ts';
import { acceptedKeys } from '../templates/fill.ts';
import { PRODUCT_SLOT, type Slot } from '../templates/slots.ts';
import type { Template } from '../templates/template.ts';

export function marks({ templates }: { templates: readonly Template[] }, slot: Slot): boolean {
  return templates.some((template) => template[slot.id]);
}

/** The keys that some templates accept for a slot. */
export function keysOf(slot: Slot, templates: readonly Template[]): string[] {
  return templates.flatMap((template) => (template[slot.id] ? acceptedKeys(slot.kind, template[slot.id]) : []));
}

/** The candidates that a template accepts, its main wording's first. If none was shortlisted, the one that was not. */
export function labelledCandidates(shortlists: Shortlists, slot: Slot, template: Template): Candidate[] {
  const keys = [...new Set(keysOf(slot, [template]))];
  const listed = keys.flatMap((key) => shortlists.listed(slot, key) ?? []);
  return listed.length > 0 ? listed : keys.slice(0, 1).flatMap((key) => shortlists.candidateAt(slot, key) ?? []);
}

/** The templates whose product is an entity of the article, and those products. */
export interface LabelledLineUp {
  templates: Template[];
  lineUp: LineUp;
}

export function labelledLineUp(shortlists: Shortlists, all: readonly Template[]): LabelledLineUp {
  const named = all.flatMap((template): (NamedProduct & { template: Template })[] => {
    const [name, ...otherNames] = labelledCandidates(shortlists, PRODUCT_SLOT, template);
    return name ? [{ template, name, otherNames }] : [];
  });
  return { templates: named.map(({ template }) => template), lineUp: new LineUp(shortlists.article, named) };
}

/** The templates of a long line-up repeat one another, so they share the weight of a few. */
export function shareOfLineUp(products: number): number {
  return Math.min(1, 3 / products);
}

/** The same for a yes or no about a name. Telling a line-up's items from its other names needs more of them. */
export function shareOfNames(products: number): number {
  return shareOfLineUp(products / 3);
}

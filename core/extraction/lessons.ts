import type { Choice } from '../linear/unit.ts';
import { acceptedKeys, fillKey } from '../templates/fill.ts';
import { ANCHOR_SLOT, RELEASE_SLOTS, type Fill, type Slot, type Template } from '../templates/template.ts';
import type { Candidate } from './candidate.ts';
import { LineUp } from './lineUp.ts';
import { answerKey } from './proposals.ts';
import { PRODUCT_SLOT, hasVariants, type Question, type Questions } from './questions.ts';
import type { Shortlists } from './shortlists.ts';

/** A question with its right answers. */
export interface TargetedChoice extends Choice {
  target: string;
}

/** How much it counts that the main wording or first product wins, beside any accepted one winning. */
const MAIN_PREFERENCE = 0.5;

function keysOf(slot: Slot, templates: readonly Template[]): string[] {
  return templates.flatMap((template) => (template[slot.id] ? acceptedKeys(slot.kind, template[slot.id]) : []));
}

function indexesWith(candidates: readonly Candidate[], keys: readonly string[]): number[] {
  return candidates.flatMap(({ key }, index) => (keys.includes(key) ? [index] : []));
}

/** The first stage's lesson from one article: which of the proposed mentions carry a labelled fill. */
export function filterChoice(shortlists: Shortlists, slot: Slot, templates: readonly Template[]): Choice {
  const { mentions, vectors } = shortlists.proposed(slot);
  const keys = keysOf(slot, templates);
  return { options: vectors, right: mentions.flatMap((mention, index) => (keys.includes(answerKey(slot.kind, mention)) ? [index] : [])) };
}

/** A right answer that the filter dropped teaches nothing: empty would be a lie. */
function choicesFor({ target, candidates, options }: Question, accepted: readonly string[], preferred: readonly string[], importance = 1): TargetedChoice[] {
  const right = indexesWith(candidates, accepted);
  if (right.length === 0) return accepted.length > 0 ? [] : [{ target, options, right, importance }];
  const main = indexesWith(candidates, preferred);
  const choice = { target, options, right, importance };
  return main.length > 0 && main.length < right.length ? [choice, { target, options, right: main, importance: importance * MAIN_PREFERENCE }] : [choice];
}

function labelledCandidate(shortlists: Shortlists, slot: Slot, fill: Fill): Candidate | undefined {
  const keys = acceptedKeys(slot.kind, fill);
  const listed = shortlists.of(slot).filter(({ key }) => keys.includes(key));
  return listed.find(({ key }) => key === keys[0]) ?? listed[0] ?? shortlists.candidateAt(slot, keys[0]);
}

function variantChoices(questions: Questions, slot: Slot, templates: readonly Template[]): TargetedChoice[] {
  const chosen = templates.map((template) => template[slot.id] && labelledCandidate(questions.shortlists, slot, template[slot.id]));
  const taken = chosen.filter((candidate) => candidate !== undefined);
  return templates.slice(0, 2).flatMap((template, index) => {
    if (!chosen[index]) return [];
    const { target, candidates, options } = questions.variants(slot, chosen[index], taken);
    const keys = keysOf(slot, [template]);
    return candidates.map(({ key }, option) => ({ target, options: [options[option]], right: keys.includes(key) ? [0] : [] }));
  });
}

/**
 * A slot that the user added is marked in some articles only, so an unmarked one is weak evidence that it is
 * empty. What a marked article offers besides its fill is the surer lesson in leaving it empty.
 */
function addedSlotChoices(question: Question, accepted: readonly string[], unmarkedImportance: number): TargetedChoice[] {
  const choices = choicesFor(question, accepted, [], accepted.length > 0 ? 1 : unmarkedImportance);
  const others = question.options.filter((_, option) => !accepted.includes(question.candidates[option].key));
  return accepted.length > 0 ? [...choices, { target: question.target, options: others, right: [], importance: 0.5 }] : choices;
}

/** The second stage's lessons from one article. `unmarkedImportance` is by added slot. */
export function secondStageChoices(questions: Questions, templates: readonly Template[], slots: readonly Slot[], unmarkedImportance: Record<string, number>): TargetedChoice[] {
  const { shortlists } = questions;
  const lead = questions.leadProduct();
  if (templates.length === 0) return [{ target: lead.target, options: lead.options, right: [lead.candidates.length] }];
  const choices = choicesFor(lead, keysOf(PRODUCT_SLOT, templates), keysOf(PRODUCT_SLOT, templates.slice(0, 1))).filter(({ right }) => right.length > 0);

  const named = templates.flatMap((template) => {
    const product = template[ANCHOR_SLOT] && labelledCandidate(shortlists, PRODUCT_SLOT, template[ANCHOR_SLOT]);
    return product ? [{ template, product }] : [];
  });
  const products = named.map(({ product }) => product);
  for (let count = 1; count <= named.length; count++) {
    const toCome = keysOf(PRODUCT_SLOT, named.slice(count).map(({ template }) => template));
    choices.push(...choicesFor(questions.nextProduct(products.slice(0, count)), toCome, []));
  }

  const lineUp = new LineUp(shortlists.reading, products);
  for (const slot of slots) {
    if (hasVariants(slot)) choices.push(...variantChoices(questions, slot, templates));
    if (slot.id === ANCHOR_SLOT) continue;
    named.forEach(({ template }, index) => {
      const question = questions.fill(slot, lineUp, index);
      const accepted = keysOf(slot, [template]);
      if (isAddedSlot(slot)) choices.push(...addedSlotChoices(question, accepted, unmarkedImportance[slot.id]));
      // The templates of a long line-up repeat one another, so they share the weight of a few.
      else choices.push(...choicesFor(question, accepted, slot.kind === 'name' || !template[slot.id] ? [] : [fillKey(slot.kind, template[slot.id])], Math.min(1, 3 / named.length)));
    });
  }
  return choices;
}

export function isAddedSlot(slot: Slot): boolean {
  return !RELEASE_SLOTS.some(({ id }) => id === slot.id);
}

import type { FeatureParts } from '../../learning/rgf/vocabulary.ts';
import { overlaps } from '../../span.ts';
import type { RankingProblems } from '../decode/rankingProblems.ts';
import { sparePrices } from '../decode/templates.ts';
import type { Candidate } from '../entities/candidate.ts';
import { TARGET } from '../model/targets.ts';
import { SETTINGS } from '../settings.ts';
import { ANCHOR_SLOT, isAddedSlot, PRODUCT_SLOT, type Slot } from '../templates/slots.ts';
import type { Template } from '../templates/template.ts';
import {
  keysOf,
  labelledCandidates,
  labelledLineUp,
  shareOfLineUp,
  shareOfNames,
  type LabelledLineUp,
} from './labelled.ts';
import type { TargetedChoice } from './packedChoices.ts';

const VARIANTS_COMPARED = 8;

function indexesWith(candidates: readonly Candidate[], keys: readonly string[]): number[] {
  return candidates.flatMap(({ key }, index) => (keys.includes(key) ? [index] : []));
}

function yesOrNo(target: string, features: FeatureParts, isYes: boolean, importance = 1): TargetedChoice {
  return { target, options: [features], right: isYes ? [0] : [], importance };
}

/** If the right answer is not among the candidates, there is no choice: it would wrongly teach that the slot is empty. */
function ranking(
  choice: Omit<TargetedChoice, 'right'>,
  candidates: readonly Candidate[],
  accepted: readonly string[],
  preferred: readonly string[] = [],
): TargetedChoice[] {
  const right = indexesWith(candidates, accepted);
  if (right.length === 0) return accepted.length > 0 ? [] : [{ ...choice, right }];
  const main = indexesWith(candidates, preferred);
  const importance = (choice.importance ?? 1) * SETTINGS.mainPreference;
  return [
    { ...choice, right },
    ...(main.length > 0 && main.length < right.length ? [{ ...choice, right: main, importance }] : []),
  ];
}

/** Which statement states the launch is not labelled: any may that shares a sentence with a labelled fill. */
function releaseChoices(problems: RankingProblems, templates: readonly Template[]): TargetedChoice[] {
  const { whole, statements, ofStatements, together } = problems.release();
  const isRelease = templates.length > 0;
  const fills = templates.flatMap((template) => Object.values(template));
  const all = isRelease ? [...statements.keys()] : [];
  const near = all.filter((at) => fills.some((fill) => overlaps(fill, statements[at].sentence)));
  const byStatement = {
    target: TARGET.releaseByStatement,
    options: ofStatements.map((features) => [features]),
    right: near.length > 0 ? near : all,
  };
  return [
    yesOrNo(TARGET.releaseByArticle, [whole], isRelease),
    yesOrNo(TARGET.releaseByAll, [together], isRelease),
    ...(ofStatements.length > 0 ? [byStatement] : []),
  ];
}

function nameChoices(problems: RankingProblems, templates: readonly Template[]): TargetedChoice[] {
  const names = problems.shortlists.of(PRODUCT_SLOT);
  const options = names.map((name) => [problems.candidate(name)]);
  const accepted = keysOf(PRODUCT_SLOT, templates);
  const importance = shareOfNames(templates.length);
  return [
    ...names.map(({ key }, at) => yesOrNo(TARGET.launched, options[at], accepted.includes(key), importance)),
    ...ranking({ target: TARGET.releaseByProduct, options }, names, accepted),
    ...(templates.length > 0
      ? ranking(
          { target: TARGET.fill(ANCHOR_SLOT), options },
          names,
          accepted,
          keysOf(PRODUCT_SLOT, templates.slice(0, 1)),
        )
      : []),
  ];
}

/** Any product may be taken for the lead, so the first two each play that part. */
function siblingChoices(problems: RankingProblems, { templates, lineUp }: LabelledLineUp): TargetedChoice[] {
  const names = problems.shortlists.of(PRODUCT_SLOT);
  return lineUp.products.slice(0, 2).flatMap((lead, index) => {
    const own = keysOf(PRODUCT_SLOT, [templates[index]]);
    const siblings = keysOf(PRODUCT_SLOT, templates).filter((key) => !own.includes(key));
    const others = names.filter((name) => name !== lead);
    const importance = shareOfNames(templates.length);
    return [
      ...others.map((name) =>
        yesOrNo(TARGET.nextProduct, problems.sibling(name, lead), siblings.includes(name.key), importance),
      ),
      ...others
        .slice(0, VARIANTS_COMPARED)
        .map((name) => yesOrNo(TARGET.variant(ANCHOR_SLOT), problems.variant(name, lead), own.includes(name.key))),
    ];
  });
}

function otherPriceChoices(problems: RankingProblems, slot: Slot, templates: readonly Template[]): TargetedChoice[] {
  const chosen = templates.map((template) => labelledCandidates(problems.shortlists, slot, template).at(0));
  const spare = sparePrices(problems.shortlists.of(slot), new Set(chosen));
  return chosen.slice(0, 2).flatMap((price, index) => {
    const keys = keysOf(slot, [templates[index]]);
    return price
      ? spare.map((other) => yesOrNo(TARGET.variant(slot.id), problems.variant(other, price), keys.includes(other.key)))
      : [];
  });
}

/**
 * A slot that the user added is marked in some articles only, so an unmarked one is weak evidence that it is empty.
 * Surer evidence is a marked article with its fill taken away.
 */
function addedSlotChoices(
  { target, options }: Omit<TargetedChoice, 'right'>,
  candidates: readonly Candidate[],
  accepted: readonly string[],
  unmarkedImportance: number,
): TargetedChoice[] {
  if (accepted.length === 0) return [{ target, options, right: [], importance: unmarkedImportance }];
  const others = options.filter((_, option) => !accepted.includes(candidates[option].key));
  return [
    ...ranking({ target, options }, candidates, accepted),
    { target, options: others, right: [], importance: 0.5 },
  ];
}

function fillChoices(
  problems: RankingProblems,
  slot: Slot,
  { templates, lineUp }: LabelledLineUp,
  unmarkedImportance: number,
): TargetedChoice[] {
  return templates.flatMap((template, product) => {
    const candidates = problems.offered(slot, lineUp, product);
    const choice = {
      target: TARGET.fill(slot.id),
      options: candidates.map((candidate) => problems.fill(candidate, lineUp, product)),
      importance: shareOfLineUp(templates.length),
    };
    const accepted = keysOf(slot, [template]);
    return isAddedSlot(slot)
      ? addedSlotChoices(choice, candidates, accepted, unmarkedImportance)
      : ranking(choice, candidates, accepted, slot.kind === 'name' ? [] : accepted.slice(0, 1));
  });
}

/** By slot, what a template in which it is unmarked counts for. */
export function unmarkedImportances(templates: readonly Template[], slots: readonly Slot[]): Record<string, number> {
  return Object.fromEntries(
    slots.map(({ id }) => {
      const marked = templates.filter((template) => template[id]).length;
      return [id, Math.min(1, (SETTINGS.unmarkedShare * marked) / Math.max(1, templates.length - marked))];
    }),
  );
}

/** What one article teaches the linear models. `unmarkedImportance` is by slot. */
export function choicesOf(
  problems: RankingProblems,
  templates: readonly Template[],
  slots: readonly Slot[],
  unmarkedImportance: Record<string, number>,
): TargetedChoice[] {
  const labelled = labelledLineUp(problems.shortlists, templates);
  const others = slots.filter(({ id }) => id !== ANCHOR_SLOT);
  return [
    ...releaseChoices(problems, templates),
    ...nameChoices(problems, templates),
    ...siblingChoices(problems, labelled),
    ...others.flatMap((slot) => fillChoices(problems, slot, labelled, unmarkedImportance[slot.id])),
    ...others.flatMap((slot) => (slot.kind === 'price' ? otherPriceChoices(problems, slot, templates) : [])),
  ];
}

import type { SurfaceCase } from '../parser/bunsetsu.ts';
import { addCompoundArguments } from './compounds.ts';
import { type Draft, give, hasRole, holdersOf } from './draft.ts';
import type { Frame, Stated } from './frame.ts';
import { isNominal, phraseEnd } from './nounPhrases.ts';
import { applySupport } from './predicate.ts';
import { gapRole, isSource, roleOf } from './roles.ts';
import type { Unit } from './units.ts';

const LONGEST_DESCRIPTION = 5;

function statedAs(surfaceCase: SurfaceCase | undefined, { bunsetsu }: Unit): Stated | undefined {
  return surfaceCase && { case: surfaceCase, bunsetsu };
}

/** A noun that has a subject and ends its clause is a predicate even without だ: 価格は1万円。 */
function isBareCopula(subject: Unit, noun: Unit): boolean {
  const endsClause = !noun.head || (noun.marker === '' && noun.pause) || noun.marker === 'で';
  return endsClause && !noun.predicate && noun.mention !== undefined && (subject.case === 'ga' || subject.marker === 'は');
}

/** Opens an empty frame for each clause. */
export function openClauses(draft: Draft, units: readonly Unit[]): void {
  for (const unit of units) {
    const { head, predicate } = unit;
    if (head && isBareCopula(unit, head)) head.frame ??= draft.open('be', 'だ', head.bunsetsu);
    if (!predicate || unit.mergedInto) continue;
    const frame =
      predicate.form === 'copula'
        ? draft.open('be', 'だ', unit.bunsetsu)
        : draft.open(predicate.event ?? predicate.lemma, predicate.lemma, unit.bunsetsu);
    frame.negated = predicate.negated;
    frame.hearsay = predicate.hearsay;
    unit.frame = frame;
  }
}

/** The frame that a unit stands for as an argument: 発売すると, 発売することを, 発売を. */
function clauseOf({ clause, frame, predicate, marker }: Unit): Frame | undefined {
  if (clause) return (clause.mergedInto ?? clause).frame;
  const isPlainNoun = !predicate || (predicate.form === 'noun' && !predicate.event && marker !== '');
  return isPlainNoun ? undefined : frame;
}

function nestClause(draft: Draft, unit: Unit, inner: Frame, head: Unit, outer: Frame): void {
  const isQuoted = unit.marker === 'と' && (head.predicate?.event !== undefined || unit.predicate?.tense !== undefined);
  const role = unit.case ? roleOf(draft, unit, head) : isQuoted ? 'object' : undefined;
  if (role && inner !== outer) outer.arguments.push({ role, stated: statedAs(unit.case, unit), kind: 'frame', frame: inner });
}

/** 発売されるのは「X」だ names an argument last. */
function isCleft({ predicate, marker }: Unit): boolean {
  return predicate?.event !== undefined && (marker === 'のは' || marker === 'のが');
}

/** In 「X」は3月に発売する the topic is what is released; in ABCが発売した「X」 it is who releases. */
function placeDoubtfulSubject(draft: Draft, subject: Unit, next: Unit, clause: Unit, frame: Frame): void {
  const hasGap = clause.predicate?.form === 'verb' && clause.head && (clause.predicate.adnominal || isCleft(clause));
  const hasDateline = next.mention?.kind === 'date' && next.marker === '' && next.pause;
  const acts = hasRole(frame, 'object') || draft.isA(subject.mention, 'agent') || hasDateline || (hasGap && subject.marker === 'が');
  give(frame, acts ? 'agent' : 'object', subject.holders, statedAs(subject.case, subject));
}

/** Gives each clause the phrases that depend on it, and then the noun that it modifies. */
export function addArguments(draft: Draft, units: readonly Unit[]): void {
  const doubtful: [subject: Unit, clause: Unit, frame: Frame][] = [];
  for (const unit of units) {
    const { head } = unit;
    if (unit.link || unit.mergedInto || !head?.frame) continue;
    const inner = clauseOf(unit);
    if (inner) {
      nestClause(draft, unit, inner, head, head.frame);
      continue;
    }
    // 1月から発売中 says when the sale began.
    if (unit.mention?.kind === 'date' && isSource(unit) && head.predicate) head.predicate.ongoing = false;
    const role = unit.holders.length > 0 ? roleOf(draft, unit, head) : undefined;
    const isSubjectOfEvent = role === 'agent' && head.predicate?.event !== undefined && !head.predicate.passive;
    if (isSubjectOfEvent && !draft.isOrganisation(unit.mention) && !isSource(unit)) {
      doubtful.push([unit, head, head.frame]);
    } else if (role) {
      give(head.frame, role, unit.holders, statedAs(unit.case, unit));
    }
  }
  for (const [subject, clause, frame] of doubtful.reverse()) {
    placeDoubtfulSubject(draft, subject, units[subject.index + 1], clause, frame);
  }
  for (const unit of units) if (unit.frame) finishClause(draft, unit, unit.frame);
}

/**
 * The product that an event's relative clause describes, where other modifiers come between:
 * 3月発売のソニーの「X」, 昨日発売された防水に対応する「X」.
 */
function productBeyond(draft: Draft, noun: Unit): Unit | undefined {
  const isThing = draft.isA(noun.mention, 'product');
  if (draft.isName(noun.mention) && !draft.isOrganisation(noun.mention)) return undefined;
  let unit = noun;
  for (let steps = 0; unit.head && steps < LONGEST_DESCRIPTION; steps++) {
    const { head, predicate } = unit;
    const describes = unit.marker === 'の' || unit.link === 'apposition' || predicate?.adnominal;
    if (!describes && (isThing || predicate || !head.predicate?.adnominal)) return undefined;
    unit = phraseEnd(head);
    if (isNominal(unit) && draft.isName(unit.mention) && !draft.isOrganisation(unit.mention)) return unit;
  }
  return undefined;
}

function fillGap(draft: Draft, clause: Unit, modified: Unit, frame: Frame): void {
  const noun = phraseEnd(modified);
  const role = gapRole(draft, clause, noun, frame);
  const product = clause.predicate?.event && !hasRole(frame, 'object') ? productBeyond(draft, noun) : undefined;
  if (product) give(frame, 'object', product.holders);
  if (role && (!product || role === 'agent')) give(frame, role, noun.holders, statedAs(clause.gap, noun));
}

function finishClause(draft: Draft, unit: Unit, frame: Frame): void {
  const { head, predicate } = unit;
  if (frame.predicate === 'be') give(frame, 'value', unit.holders);
  if (!predicate) return;
  if (predicate.event) addCompoundArguments(draft, unit, predicate, frame);
  const modifies = predicate.adnominal || (predicate.form === 'noun' && unit.marker === '' && !unit.pause);
  const isNoun = head?.mention !== undefined && isNominal(head) && !head.clause;
  if (isNoun && !unit.link && (modifies || isCleft(unit))) fillGap(draft, unit, head, frame);
  // 3月1日から販売する states a launch as much as 販売を開始する does.
  if (predicate.event && holdersOf(frame, 'time').some(({ kind }) => kind === 'date') && !predicate.ongoing) {
    applySupport(predicate, 'start');
    frame.predicate = predicate.event;
  }
}

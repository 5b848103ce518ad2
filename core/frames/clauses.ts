import { type Draft, give, hasRole, holdersOf, isValue } from './draft.ts';
import type { Frame } from './frame.ts';
import { isNominal, phraseEnd } from './nounPhrases.ts';
import { applySupport, type Predicate } from './predicate.ts';
import { gapRole, roleOf } from './roles.ts';
import type { Unit } from './units.ts';

const FORMAL_NOUNS = new Set(['こと', '事', '旨', 'ところ']);

/** Whether `outer` only supports the event `inner`: 販売を開始する, 発売する予定だ, 発売となる. */
function supports(outer: Predicate, inner: Predicate, { marker, pause }: Unit): boolean {
  if (!outer.support || !inner.event) return false;
  if (outer.support === 'hearsay') return marker.startsWith('と') || (inner.adnominal && outer.lemma !== 'こと');
  if (inner.form === 'noun') return marker !== '' || !pause;
  return inner.adnominal && outer.form !== 'verb';
}

/** Makes an event and the words that support it one predicate, at the place of the last. */
export function mergeSupports(draft: Draft, units: readonly Unit[]): void {
  const { tokens } = draft.sentence;
  for (const unit of units) {
    const { predicate: inner } = unit;
    let { head } = unit;
    if (!inner || !head) continue;
    if (inner.adnominal && FORMAL_NOUNS.has(tokens[head.content].surface)) {
      head.clause = unit;
      if (head.head?.predicate?.support === 'plan' || head.head?.predicate?.support === 'light') head = head.head;
    }
    const outer = head.predicate;
    if (!outer || !(supports(outer, inner, unit) || (head !== unit.head && inner.event))) continue;
    const merged: Predicate = {
      ...inner,
      form: outer.form === 'verb' ? 'verb' : inner.form,
      lemma: inner.lemma + unit.marker + outer.lemma,
      passive: inner.passive || (inner.form === 'noun' && outer.lemma === 'なる'),
      tense: inner.tense ?? (outer.form === 'verb' && outer.tense === 'present' && outer.adnominal && outer.support !== 'light' && !isProgressive(draft, head) ? 'future' : outer.tense),
      negated: inner.negated !== outer.negated,
      hearsay: inner.hearsay || outer.hearsay,
      adnominal: outer.adnominal,
    };
    applySupport(merged, outer.support);
    addStem(draft, unit);
    head.predicate = merged;
    head.holders = unit.holders;
    unit.predicate = undefined;
    unit.mergedInto = head;
    if (unit.head !== head) unit.head!.mergedInto = head;
  }
  for (let i = units.length - 1; i >= 0; i--) {
    const unit = units[i];
    unit.head = unit.head?.mergedInto ?? unit.head;
    unit.mergedInto = unit.mergedInto?.mergedInto ?? unit.mergedInto;
  }
}

function isProgressive({ sentence }: Draft, { content, to }: Unit): boolean {
  return sentence.tokens.slice(content, to).some(({ base }) => base === 'いる' || base === 'おる');
}

/** An event's unit holds what its compound names before the event: 新型カメラ in 新型カメラ発売. */
function addStem(draft: Draft, unit: Unit): void {
  const { mention, predicate } = unit;
  if (!mention || !predicate || unit.holders[0] !== mention) return;
  const stem = mention.from < predicate.from ? draft.stemOf(mention, predicate.from) : undefined;
  unit.holders = stem && (draft.isName(stem) || draft.isA(stem, 'artifact')) ? [stem] : [];
}

/** The nearest predicate at or above a unit, within a few arcs. */
export function clauseAbove(unit: Unit | undefined): Unit | undefined {
  for (let steps = 0; unit && steps < 6; steps++, unit = unit.head) if (unit.frame) return unit;
  return undefined;
}

function nest(outer: Frame, role: string, inner: Frame, unit: Unit): void {
  outer.arguments.push({ role, case: unit.case, kind: 'frame', frame: inner });
}

export function openClauses(draft: Draft, units: readonly Unit[]): void {
  for (const unit of units) {
    const { head } = unit;
    // A noun that has a subject is a predicate even without だ.
    if (head && !head.predicate && head.mention && (unit.case === 'ga' || unit.marker === 'は') && isNominal(unit)) {
      if (!head.head || (head.marker === '' && head.pause) || head.marker === 'で') head.frame ??= draft.open('be', 'だ', head.bunsetsu);
    }
    const { predicate } = unit;
    if (!predicate || unit.mergedInto) continue;
    const isCopula = predicate.form === 'copula';
    const frame = draft.open(predicate.event ?? (isCopula ? 'be' : predicate.lemma), isCopula ? 'だ' : predicate.lemma, unit.bunsetsu);
    frame.negated = predicate.negated;
    frame.hearsay = predicate.hearsay || (unit.marker.startsWith('という') && !head);
    unit.frame = frame;
    if (predicate.event) addStem(draft, unit);
  }
}

/** Gives each clause the phrases that depend on it, and then the noun that it modifies. */
export function addArguments(draft: Draft, units: readonly Unit[]): void {
  const subjects: Unit[] = [];
  for (const unit of units) {
    if (unit.link || unit.mergedInto) continue;
    let { head } = unit;
    // A date or a topic that the parser hung on a noun still speaks of the clause.
    const isLoose = unit.mention?.kind === 'date' ? unit.marker !== 'の' : unit.marker === 'は' || unit.marker === 'を' || (unit.marker === '' && unit.pause && draft.isOrganisation(unit.mention));
    if (isLoose && head && !head.frame) unit.head = head = clauseAbove(head) ?? head;
    if (!head?.frame) continue;
    const inner = unit.clause ? (unit.clause.mergedInto ?? unit.clause).frame : unit.frame;
    const isClause = inner !== undefined && (unit.clause !== undefined || unit.predicate !== undefined);
    if (isClause && !(unit.predicate?.form === 'noun' && !unit.predicate.event && unit.marker !== '')) {
      const role = unit.case ? roleOf(draft, unit, head) : unit.marker === 'と' && (head.predicate?.event ?? unit.predicate?.adnominal ?? unit.predicate?.tense) ? 'object' : undefined;
      if (role && inner !== head.frame) nest(head.frame, role, inner, unit);
      continue;
    }
    const role = unit.holders.length > 0 ? roleOf(draft, unit, head) : undefined;
    if (role === 'agent' && head.predicate?.event && unit.case !== 'ni' && !draft.isOrganisation(unit.mention)) subjects.push(unit);
    else if (role) give(head.frame, role, unit.holders, unit.case);
  }
  // In 「X」は3月に発売する the topic is what is released.
  for (const { head, holders, case: stated, mention } of subjects.reverse()) {
    const frame = head!.frame!;
    const modifiesNoun = head!.predicate!.form === 'verb' && head!.predicate!.adnominal && head!.head !== undefined && head!.marker === '';
    const acts = hasRole(frame, 'object') || draft.isA(mention, 'agent') || (modifiesNoun && !draft.isA(mention, 'artifact'));
    give(frame, acts ? 'agent' : 'object', holders, stated);
  }
  for (const unit of units) if (unit.frame) finishClause(draft, unit, unit.frame);
}

function finishClause(draft: Draft, unit: Unit, frame: Frame): void {
  const { head, predicate } = unit;
  if (frame.predicate === 'be') give(frame, 'value', unit.holders);
  else if (predicate?.event && !hasRole(frame, 'object')) give(frame, 'object', unit.holders.filter((holder) => holder.kind === 'part'));
  const modifies = predicate?.adnominal === true || (predicate?.form === 'noun' && unit.marker === '' && !unit.pause);
  if (predicate && modifies && head?.mention && !unit.link && isNominal(head) && !head.clause) {
    const noun = phraseEnd(head);
    const role = gapRole(draft, unit, noun, frame);
    if (role) give(frame, role, noun.holders, unit.gap);
  }
  // 3月1日から販売する states a launch as much as 販売を開始する does.
  if (predicate?.event && predicate.tense !== 'present' && holdersOf(frame, 'time').some(isValue)) {
    applySupport(predicate, 'start');
    frame.predicate = predicate.event;
  }
}

import { clauseAbove } from './clauses.ts';
import { type Draft, give, hasRole, holdersOf } from './draft.ts';
import type { Frame } from './frame.ts';
import type { Unit } from './units.ts';

/** A clause with more is a run-on list, and searching it for every clause beneath would take quadratic time. */
const MOST_ARGUMENTS = 60;

/** The clause that reports this one: 発表した for 発売すると or for 発売することを. */
function reporterOf(unit: Unit): Unit | undefined {
  const outer = unit.head?.clause ? unit.head.head : unit.head;
  const isReported = unit.marker === 'と' || unit.head?.clause !== undefined || (unit.predicate?.form === 'noun' && unit.marker === 'を');
  return isReported && unit.predicate?.event && outer?.predicate?.event === 'announce' ? outer : undefined;
}

/**
 * Sorts phrases between an announcement and the event that it reports. Encyclopaedias, which the parser learned from,
 * hardly ever say ソニーは12日、「X」を3月に発売すると発表した.
 */
export function settleReports(units: readonly Unit[]): void {
  const reported = new Map<Unit, Unit>();
  for (const unit of units) {
    const reporter = reporterOf(unit);
    if (reporter) reported.set(reporter, unit);
  }
  if (reported.size === 0) return;
  for (const unit of units) {
    if (!unit.head || unit.link) continue;
    const isDate = unit.mention?.kind === 'date';
    const before = units[unit.index - 1];
    const opensSentence = isDate && (!before || before.marker === 'は' || before.marker === 'が' || units[unit.index + 1].marker === 'は');
    if (opensSentence && (unit.marker === '' || (unit.marker === 'に' && unit.pause && !before?.pause)) && units[unit.index + 1].predicate?.form !== 'noun') {
      let clause: Unit | undefined = unit.head;
      for (let steps = 0; clause && !reported.has(clause) && steps < 8; steps++) clause = clause.head;
      if (clause && reported.has(clause) && (unit.pause || before?.pause !== true)) unit.head = clause;
      continue;
    }
    const event = reported.get(unit.head);
    if (event && unit.index < event.index && event.predicate?.form === 'verb' && !unit.predicate && (unit.marker === 'を' || (isDate && unit.marker !== ''))) unit.head = event;
  }
}

function subjectsOf(frame: Frame): ReturnType<typeof holdersOf> {
  const agents = holdersOf(frame, 'agent');
  return agents.length > 0 ? agents : holdersOf(frame, 'subject');
}

function share(draft: Draft, from: Unit, to: Unit): void {
  const source = from.frame!;
  const frame = to.frame!;
  const { predicate } = to;
  if (predicate?.event) {
    const subjects = subjectsOf(source);
    const acts = from.predicate?.event !== undefined || subjects.some((holder) => draft.isA(holder, 'agent'));
    if (acts && !hasRole(frame, 'agent')) give(frame, 'agent', holdersOf(source, 'agent'));
    if (hasRole(frame, 'object')) return;
    if (from.predicate?.event && from.index < to.index) give(frame, 'object', holdersOf(source, 'object'));
    else if (!acts || from.predicate?.event) give(frame, 'object', acts || from.predicate?.passive ? holdersOf(source, 'object') : subjects);
    return;
  }
  const role = frame.predicate === 'be' || predicate?.form === 'adjective' ? 'subject' : predicate?.passive ? 'object' : 'agent';
  if (!hasRole(frame, role)) give(frame, role, from.predicate?.passive ? holdersOf(source, 'object') : subjectsOf(source));
}

/** The clause that this one is coordinated with or embedded in; none for a relative clause. */
function partnerOf(unit: Unit): Unit | undefined {
  if (!unit.frame || !unit.head) return undefined;
  if (unit.head.clause) return clauseAbove(unit.head);
  const isRelative = unit.predicate?.adnominal === true && unit.marker !== 'と';
  return isRelative || !unit.head.frame ? undefined : unit.head;
}

/** Hands subjects and tense down from main clauses, and then subjects on from earlier clauses to later ones. */
export function shareAcrossClauses(draft: Draft, units: readonly Unit[]): void {
  const shared = new Set<Unit>();
  for (let i = units.length - 1; i >= 0; i--) {
    const unit = units[i];
    if (!unit.frame) continue;
    const partner = partnerOf(unit);
    const continues = unit.predicate?.form === 'verb' || unit.marker === '';
    unit.frame.tense = unit.predicate?.tense ?? (continues ? partner?.frame?.tense : undefined) ?? 'present';
    if (!partner) continue;
    if (partner.predicate?.support === 'hearsay' && unit.marker.startsWith('と')) unit.frame.hearsay = true;
    if (partner.frame!.arguments.length <= MOST_ARGUMENTS) share(draft, partner, unit);
  }
  for (const unit of units) {
    const partner = partnerOf(unit);
    if (!partner || shared.has(partner)) continue;
    const before = partner.frame!.arguments.length;
    if (before <= MOST_ARGUMENTS) share(draft, unit, partner);
    if (partner.frame!.arguments.length > before) shared.add(partner);
  }
}

import { type Draft, give, isValue, MOST_HOLDERS } from './draft.ts';
import type { Unit } from './units.ts';

const COORDINATORS = new Set(['と', 'や', 'とか', 'か', 'やら']);
const NAMING_MARKERS = new Set(['という', 'といった', 'などの', 'など']);

/** A noun, as opposed to a verb or the name of an event. A copula's noun is both. */
export function isNominal(unit: Unit): boolean {
  const { predicate } = unit;
  return !predicate || predicate.form === 'copula' || (predicate.form === 'noun' && !predicate.event);
}

/** The last unit of the noun phrase that `unit` names a part of: 「X」 for カメラ in カメラ「X」. */
export function phraseEnd(unit: Unit): Unit {
  let end = unit;
  for (let steps = 0; end.link === 'apposition' && end.head && steps < MOST_HOLDERS; steps++) end = end.head;
  return end;
}

function linkOf(draft: Draft, unit: Unit, head: Unit): Unit['link'] {
  const { mention, marker } = unit;
  const other = head.mention;
  if (!mention || !other || !isNominal(head)) return undefined;
  if (isValue(mention) || isValue(other)) {
    return mention.kind === other.kind && !unit.predicate && (marker === '' || COORDINATORS.has(marker)) ? 'coordination' : undefined;
  }
  if (other.category === mention) return mention.kind === 'quoted' ? 'coordination' : 'apposition';
  if (unit.predicate && !(unit.predicate.form === 'noun' && !unit.predicate.event)) return undefined;
  if (COORDINATORS.has(marker)) return 'coordination';
  if (NAMING_MARKERS.has(marker)) return 'apposition';
  const isMaker = draft.isOrganisation(mention) && !draft.isOrganisation(other);
  if (marker === 'の') {
    const isKind = mention.kind === 'noun' && draft.isName(other) && !draft.isName(mention);
    const isCount = mention.kind === 'quoted' && draft.isA(other, 'quantity');
    return isCount || (isKind && (draft.isA(mention, 'product') || (draft.isOrganisation(mention) && !isMaker))) ? 'apposition' : undefined;
  }
  if (marker !== '' || isMaker || mention.key.endsWith('製') || draft.sentence.tokens[unit.content].detail === '副詞可能') return undefined;
  const isListed = unit.pause || draft.sentence.tokens[unit.to - 1].pos === '接続詞';
  return (mention.kind === 'quoted') === (other.kind === 'quoted') && (isListed || mention.kind === 'quoted') ? 'coordination' : 'apposition';
}

/** Joins appositions and coordinations, so that the last unit of each noun phrase holds all its mentions. */
export function joinNounPhrases(draft: Draft, units: readonly Unit[]): void {
  for (const unit of units) {
    const next = units[unit.index + 1];
    const isBare = unit.marker === '' && unit.mention !== undefined && !isValue(unit.mention) && isNominal(unit);
    const touchesName = isBare && next?.mention?.kind === 'quoted' && next.mention.from - unit.mention!.to <= (unit.mention!.kind === 'quoted' ? 3 : 1);
    if (touchesName || (next?.mention?.category && next.mention.category === unit.mention)) unit.head = next;
    const { head } = unit;
    if (!head) continue;
    unit.link = linkOf(draft, unit, head);
    if (!unit.link) continue;
    if (unit.link === 'apposition') {
      const nameFirst = unit.mention?.kind === 'quoted' || NAMING_MARKERS.has(unit.marker);
      const frame = draft.open('apposition', unit.marker, head.bunsetsu);
      give(frame, 'category', nameFirst ? [head.mention!] : unit.holders);
      give(frame, 'name', nameFirst ? unit.holders : [head.mention!]);
    }
    if (head.holders.length < MOST_HOLDERS) head.holders.splice(-1, 0, ...unit.holders.slice(head.holders.length - MOST_HOLDERS));
  }
}

/** ソニーの「X」 and ソニー「X」 give `of`, and ソニー製の「X」 gives `made_by`. */
export function addGenitives(draft: Draft, units: readonly Unit[]): void {
  for (const unit of units) {
    const { head, mention, marker } = unit;
    if (!head?.mention || !mention || unit.link || !isNominal(unit) || !isNominal(head) || unit.predicate?.form === 'copula') continue;
    if (marker !== 'の' && (marker !== '' || unit.pause || isValue(mention))) continue;
    const owned = phraseEnd(head).holders;
    if (mention.key.endsWith('製') && mention.to - mention.from > 1) {
      const frame = draft.open('made_by', '製', head.bunsetsu);
      give(frame, 'agent', [draft.stemOf(mention, mention.to - 1) ?? mention]);
      give(frame, 'object', owned);
    } else if (mention.kind === 'price') {
      const frame = draft.open('price', marker, head.bunsetsu);
      give(frame, 'subject', owned);
      give(frame, 'value', unit.holders);
    } else {
      const frame = draft.open('of', marker, head.bunsetsu);
      give(frame, mention.kind === 'date' ? 'time' : 'owner', unit.holders);
      give(frame, 'object', owned);
    }
  }
}

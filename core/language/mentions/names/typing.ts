import type { Hierarchy, TypeId } from '../../../hierarchy/hierarchy.ts';
import { wordingOf } from '../../tokens/columns.ts';
import { EntryCache } from '../../tokens/entryCache.ts';
import type { Sentence } from '../../tokens/sentence.ts';
import { isValue, type Mention } from '../mention.ts';
import { STRENGTH, type Clue, type Name } from './clues.ts';
import { introductions } from './introductions.ts';
import { isCitedAsSource, mayCite, mayShowRoles, ROLE_CLUES } from './roleClues.ts';
import { WORDING_CLUES } from './wordingClues.ts';
import { isName } from './words.ts';

interface Typing {
  types: readonly TypeId[];
  strength: number;
  isShared: boolean;
}

const UNTYPED: Typing = { types: [], strength: -1, isShared: false };
const SOURCE = 'news-source';

function strongestOf(clues: readonly Clue[], name: Name, hierarchy: Hierarchy): Typing {
  for (const { read, strength, isShared = false } of clues) {
    const types = read(name, hierarchy);
    if (types) return { types, strength, isShared };
  }
  return UNTYPED;
}

/** The stronger typing, narrowed by the weaker where that agrees with it: a 新商品 whose name ends in プリン is a pudding. */
function combined(a: Typing, b: Typing, hierarchy: Hierarchy): Typing {
  if (a === UNTYPED || b === UNTYPED) return a === UNTYPED ? b : a;
  const [strong, weak] = b.strength > a.strength ? [b, a] : [a, b];
  const narrower = weak.types.filter((type) =>
    strong.types.some((kind) => kind !== type && hierarchy.subsumes(kind, type)),
  );
  return narrower.length > 0 ? { ...strong, types: narrower } : strong;
}

function nameOf(mention: Mention, sentence: Sentence): Name {
  const { tokens } = sentence;
  return {
    mention,
    sentence,
    wording: wordingOf(sentence, mention),
    first: tokens[mention.from],
    last: tokens[mention.to - 1],
  };
}

const typingsOfEntries = new WeakMap<Hierarchy, EntryCache<Typing>>();

/** Reads each wording of an article once, and each word of the dictionary once for all articles. */
function wordingReader(hierarchy: Hierarchy): (name: Name) => Typing {
  const ofEntries = typingsOfEntries.get(hierarchy) ?? new EntryCache<Typing>();
  typingsOfEntries.set(hierarchy, ofEntries);
  const ofWordings = new Map<string, Typing>();
  const read = (name: Name): Typing => strongestOf(WORDING_CLUES, name, hierarchy);
  return (name) => {
    const { mention, first, last } = name;
    // What follows a quotation decides whether it is a name at all.
    if (mention.kind === 'quoted') return read(name);
    if (first === last && first.entry >= 0 && first.surface.length === mention.end - mention.start)
      return ofEntries.get(first.entry) ?? ofEntries.set(first.entry, read(name));
    let typing = ofWordings.get(mention.text);
    if (!typing) ofWordings.set(mention.text, (typing = read(name)));
    return typing;
  };
}

/** In KATE(ケイト) the bracket gives the same name in the other script. */
function isReadingOf(reading: Name, { mention, sentence, wording }: Name): boolean {
  const { from, to } = reading.mention;
  if (from !== mention.to + 1 || sentence.tokens[mention.to].surface !== '(' || sentence.tokens[to]?.surface !== ')')
    return false;
  return /^[A-Za-z][ -z]*$/.test(wording) && /^[ァ-ー・ &]+$/.test(reading.wording);
}

/** Gives every name and noun of an article its types, and links each name to the noun that introduces it. */
export function typeNames(sentences: readonly Sentence[], mentions: readonly Mention[][], hierarchy: Hierarchy): void {
  const byWording = wordingReader(hierarchy);
  const names: Name[] = [];
  const ownTypings: Typing[] = [];
  const byKey = new Map<string, Typing>();
  const share = ({ key }: Mention, typing: Typing): void => {
    byKey.set(key, combined(byKey.get(key) ?? UNTYPED, typing, hierarchy));
  };

  for (const sentence of sentences) {
    const introduced = introductions(sentence, mentions[sentence.index], hierarchy);
    const hasRoles = mayShowRoles(sentence);
    let previous: Name | undefined;
    for (const mention of mentions[sentence.index]) {
      if (isValue(mention)) continue;
      const name = nameOf(mention, sentence);
      const own = byWording(name);
      const role = hasRoles ? strongestOf(ROLE_CLUES, name, hierarchy) : UNTYPED;
      names.push(name);
      ownTypings.push(own);
      if (own.isShared) share(mention, own);
      if (role.isShared) share(mention, role);

      const introduction = introduced.size > 0 && introduced.get(mention);
      if (introduction) {
        const typing = { types: introduction.types, strength: STRENGTH.category, isShared: true };
        mention.category = introduction.noun;
        share(mention, typing);
        if (!introduction.noun && mention.within) share(mention.within, typing);
      }
      if (previous && own.strength === STRENGTH.listedCompany && isReadingOf(name, previous))
        share(previous.mention, own);
      if (mention.kind !== 'part') previous = name;
    }
  }

  const citing = new Set(sentences.filter(mayCite));
  for (let at = 0; at < names.length; at++) {
    const name = names[at];
    const { mention, sentence } = name;
    const { types } = combined(ownTypings[at], byKey.get(mention.key) ?? UNTYPED, hierarchy);
    const isCited =
      citing.size > 0 &&
      citing.has(sentence) &&
      isCitedAsSource(name) &&
      hierarchy.has(SOURCE) &&
      !types.includes(SOURCE) &&
      (types.length > 0 || isName(mention, sentence));
    mention.types = isCited ? [...types, SOURCE] : types;
  }
}

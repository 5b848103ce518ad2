import { HashedModel, mix } from './hashedModel.ts';
import {
  COMMA,
  CORE_BITS,
  ENDING,
  FIRST,
  KIND,
  PhraseKind,
  LAST,
  GA_WO_BITS,
  type Phrase,
  SCRIPT,
  TAG,
  TAIL,
  TOPIC_BIT,
  TRAITS,
  traitNames,
  WORD,
  writeTraits,
} from './phrase.ts';

/**
 * `d` is the dependent and `h` the candidate head. `shape` is a bunsetsu's ending with its punctuation.
 * `forEachArc` writes these in this order, from `PAIR` on.
 */
const PAIR_ATOMS =
  `d.shape before.shape opens h.shape distance rank root commas topics quotes taken siblings alike passed
  above.word parallel echo`.split(/\s+/);
const HEAD = TRAITS.length;
const PAIR = 2 * TRAITS.length;

export const attachModel = new HashedModel(
  [...traitNames('d'), ...traitNames('h'), ...PAIR_ATOMS],
  `d.shape+distance d.shape+h.tag d.shape+h.word d.shape+h.word+h.tail d.shape+h.first+distance d.shape+h.bracket+rank
   d.tail+d.comma+h.tail+h.comma d.tail+d.comma+h.kind+distance d.shape+d.pos+h.pos+rank d.word+d.shape+h.kind
   d.word+d.ending+h.shape d.ending+h.last+rank d.shape+commas+h.comma d.shape+topics+h.kind quotes+d.bracket+h.bracket
   d.shape+taken+h.kind d.shape+siblings+h.kind d.shape+alike+rank d.shape+echo+alike d.shape+passed+h.kind
   d.shape+passed+h.shape d.shape+h.ending+above.word d.shape+opens+h.shape+root before.shape+d.shape+h.shape
   before.shape+d.shape+rank+parallel d.word+h.word`,
  18,
);

/** Past this many candidates only the root is tried, which keeps the time linear. */
const MOST_CANDIDATES = 9;

function shapeOf(phrase: Phrase | undefined): number {
  return phrase ? mix(phrase.traits[ENDING], phrase.traits[COMMA]) : 0;
}

function likeness({ traits: a }: Phrase, { traits: b }: Phrase): number {
  const word = a[WORD] === b[WORD] ? 2 : a[LAST] === b[LAST] ? 1 : 0;
  return word + (a[TAG] === b[TAG] ? 4 : 0) + (a[SCRIPT] === b[SCRIPT] ? 8 : 0) + (a[FIRST] === b[FIRST] ? 16 : 0);
}

function bucket(distance: number): number {
  return distance < 4 ? distance : distance < 6 ? 4 : distance < 10 ? 5 : 6;
}

/** Grammar rules out most far heads, which spares scoring them: の wants a noun, and を something that predicates. */
function mayReach(dependent: Phrase, { traits, particles, isGenitive }: Phrase): boolean {
  const kind = traits[KIND];
  if (dependent.isGenitive) return kind === PhraseKind.noun || kind === PhraseKind.copula;
  return !dependent.isCaseMarked || kind !== PhraseKind.noun || !(isGenitive || particles & GA_WO_BITS);
}

/**
 * A tree built from the right. Japanese heads stand to the right and arcs do not cross, so a bunsetsu can only
 * depend on its right neighbour or on one of that neighbour's ancestors.
 */
export class GrowingTree {
  readonly heads: number[];
  readonly #phrases: readonly Phrase[];
  readonly #shapes: number[];
  /** The particles of the dependents that each bunsetsu has so far. */
  readonly #childParticles: number[];
  /** How many commas, topics and open quotes stand before each bunsetsu. */
  readonly #commas = [0];
  readonly #topics = [0];
  readonly #quotes = [0];

  constructor(phrases: readonly Phrase[]) {
    this.#phrases = phrases;
    this.heads = phrases.map(() => -1);
    this.#shapes = phrases.map(shapeOf);
    this.#childParticles = phrases.map(() => 0);
    phrases.forEach((phrase, i) => {
      this.#commas.push(this.#commas[i] + (phrase.traits[COMMA] ? 1 : 0));
      this.#topics.push(this.#topics[i] + (phrase.particles & TOPIC_BIT));
      this.#quotes.push(this.#quotes[i] + phrase.quoteBalance);
    });
  }

  attach(dependent: number, head: number): void {
    this.heads[dependent] = head;
    this.#childParticles[head] |= this.#phrases[dependent].particles;
  }

  /** The possible heads of `dependent`, nearest first. */
  candidates(dependent: number): readonly number[] {
    const { heads } = this;
    const phrases = this.#phrases;
    const candidates = [dependent + 1];
    for (let head = heads[dependent + 1], steps = 2; head >= 0; steps++) {
      const isRoot = heads[head] < 0;
      if (mayReach(phrases[dependent], phrases[head])) candidates.push(head);
      head = steps + 1 >= MOST_CANDIDATES && !isRoot ? heads.length - 1 : heads[head];
    }
    return candidates;
  }

  /** Calls `visit` with each candidate and the features of its arc. */
  forEachArc(
    dependent: number,
    candidates: readonly number[],
    visit: (head: number, features: Int32Array) => void,
  ): void {
    const { atoms } = attachModel;
    const phrases = this.#phrases;
    const shapes = this.#shapes;
    const phrase = phrases[dependent];
    const root = phrases.length - 1;
    writeTraits(atoms, 0, phrase);
    atoms[PAIR] = shapes[dependent];
    atoms[PAIR + 1] = dependent > 0 ? shapes[dependent - 1] : 0;
    atoms[PAIR + 2] = dependent === 0 ? 2 : Math.min(this.#topics[dependent], 1);

    const quotesOpen = this.#quotes[dependent + 1];
    let passed = -1;
    let bestLikeness = 0;
    for (let rank = 0; rank < candidates.length; rank++) {
      const head = candidates[rank];
      const candidate = phrases[head];
      const above = this.heads[head];
      const alike = likeness(phrase, candidate);
      writeTraits(atoms, HEAD, candidate);
      atoms[PAIR + 3] = shapes[head];
      atoms[PAIR + 4] = bucket(head - dependent);
      atoms[PAIR + 5] = Math.min(rank, 3);
      atoms[PAIR + 6] = head === root ? 2 : above === root ? 1 : 0;
      atoms[PAIR + 7] = Math.min(this.#commas[head] - this.#commas[dependent + 1], 2);
      atoms[PAIR + 8] = Math.min(this.#topics[head] - this.#topics[dependent + 1], 2);
      atoms[PAIR + 9] = Math.sign(this.#quotes[head] - quotesOpen) + 3 * Math.sign(quotesOpen);
      atoms[PAIR + 10] = this.#childParticles[head] & phrase.particles;
      atoms[PAIR + 11] = this.#childParticles[head] & CORE_BITS;
      atoms[PAIR + 12] = alike;
      atoms[PAIR + 13] = passed < 0 ? 0 : shapes[passed];
      atoms[PAIR + 14] = above < 0 ? 0 : phrases[above].traits[WORD];
      atoms[PAIR + 15] = dependent > 0 && head - 1 > dependent ? this.#parallel(dependent - 1, head - 1) : 0;
      atoms[PAIR + 16] = (bestLikeness & 3) * 4 + (above < 0 ? 0 : likeness(phrase, phrases[above]) & 3);
      visit(head, attachModel.features());

      bestLikeness |= alike;
      passed = head;
    }
  }

  /** Conjuncts tend to have like modifiers: 話し手の役割と聞き手の立場. */
  #parallel(left: number, right: number): number {
    const a = this.#phrases[left];
    const b = this.#phrases[right];
    return 1 + (a.traits[TAIL] === b.traits[TAIL] ? 1 : 0) + 2 * (likeness(a, b) & 7);
  }
}

/** Each bunsetsu's head, or -1 for the last. */
export function attachPhrases(phrases: readonly Phrase[]): number[] {
  if (phrases.length < 3) return phrases.length === 2 ? [1, -1] : [-1];
  const tree = new GrowingTree(phrases);
  let best = 0;
  let bestScore = 0;
  const keepBest = (head: number, features: Int32Array): void => {
    const score = attachModel.score(features);
    if (best >= 0 && score <= bestScore) return;
    best = head;
    bestScore = score;
  };
  for (let dependent = phrases.length - 2; dependent >= 0; dependent--) {
    const candidates = tree.candidates(dependent);
    best = candidates.length === 1 ? candidates[0] : -1;
    if (best < 0) tree.forEachArc(dependent, candidates, keepBest);
    tree.attach(dependent, best);
  }
  return tree.heads;
}

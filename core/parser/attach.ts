import { LinearModel, mix } from './linearModel.ts';
import {
  COMMA, CORE_BITS, ENDING, FIRST, KIND, Kind, LAST, type Phrase, POS, SCRIPT, TAG, TAIL, TOPIC_BIT, TRAITS, traitNames, WORD, writeTraits,
} from './phrase.ts';

/** `d` is the dependent and `h` the candidate head. `shape` is a bunsetsu's ending with its punctuation. */
const PAIR_ATOMS = `d.shape h.shape distance rank root commas topics quotes taken siblings alike passed passedVerbs
  above.shape above.word before.shape next.shape next.pos child.shape parallel opens echo`.split(/\s+/);
const HEAD = TRAITS.length;
const PAIR = 2 * TRAITS.length;

export const attachModel = new LinearModel(
  [...traitNames('d'), ...traitNames('h'), ...PAIR_ATOMS],
  `d.shape+distance d.shape+rank+root d.shape+h.shape d.shape+h.tag d.shape+h.word d.shape+h.kind+rank
   d.shape+h.shape+h.kind+root d.shape+h.shape+rank d.tail+d.comma+h.tail+h.comma d.tail+d.comma+h.kind+distance
   d.shape+d.pos+h.pos+rank d.shape+d.tag+h.shape d.word+d.shape+rank d.word+d.shape+h.kind d.word+d.ending+h.shape
   d.word+h.word d.last+h.last d.ending+d.tag+h.word d.ending+d.word+h.tag d.ending+h.last+rank d.last+d.shape+distance
   d.shape+commas+h.comma d.shape+topics+h.kind quotes+d.bracket+h.bracket d.shape+h.bracket+rank
   d.shape+taken+h.kind d.shape+siblings+h.kind d.shape+alike+rank d.shape+alike+h.shape d.shape+passed+h.kind
   d.shape+passed+h.shape d.shape+passedVerbs+h.shape d.shape+h.shape+above.shape d.shape+h.ending+above.word
   before.shape+d.shape+h.shape before.shape+d.shape+rank+parallel d.shape+next.shape+h.kind+rank
   d.shape+child.shape+h.shape d.shape+h.first+distance d.shape+opens+h.shape+root d.shape+echo+alike
   d.shape+h.word+h.tail d.tag+h.tag+d.shape+h.comma d.shape+next.pos+next.shape+distance`,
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

  /** Calls `visit` with each possible head of `dependent` and the features of that arc, nearest first. */
  forEachCandidate(dependent: number, visit: (head: number, slots: Int32Array) => void): void {
    const { atoms } = attachModel;
    const phrases = this.#phrases;
    const shapes = this.#shapes;
    const phrase = phrases[dependent];
    const root = phrases.length - 1;
    writeTraits(atoms, 0, phrase);
    atoms[PAIR] = shapes[dependent];
    atoms[PAIR + 15] = dependent > 0 ? shapes[dependent - 1] : 0;
    atoms[PAIR + 16] = shapes[dependent + 1];
    atoms[PAIR + 17] = phrases[dependent + 1].traits[POS];
    atoms[PAIR + 20] = dependent === 0 ? 2 : Math.min(this.#topics[dependent], 1);

    let passed = -1;
    let passedVerbs = 0;
    let bestLikeness = 0;
    for (let head = dependent + 1, rank = 0; head >= 0; rank++) {
      const candidate = phrases[head];
      const above = this.heads[head];
      const alike = likeness(phrase, candidate);
      writeTraits(atoms, HEAD, candidate);
      atoms[PAIR + 1] = shapes[head];
      atoms[PAIR + 2] = bucket(head - dependent);
      atoms[PAIR + 3] = Math.min(rank, 3);
      atoms[PAIR + 4] = head === root ? 2 : above === root ? 1 : 0;
      atoms[PAIR + 5] = Math.min(this.#commas[head] - this.#commas[dependent + 1], 2);
      atoms[PAIR + 6] = Math.min(this.#topics[head] - this.#topics[dependent + 1], 2);
      atoms[PAIR + 7] = Math.sign(this.#quotes[head] - this.#quotes[dependent + 1]) + 3 * Math.sign(this.#quotes[dependent + 1]);
      atoms[PAIR + 8] = this.#childParticles[head] & phrase.particles;
      atoms[PAIR + 9] = this.#childParticles[head] & CORE_BITS;
      atoms[PAIR + 10] = alike;
      atoms[PAIR + 11] = passed < 0 ? 0 : shapes[passed];
      atoms[PAIR + 12] = Math.min(passedVerbs, 3);
      atoms[PAIR + 13] = above < 0 ? 0 : shapes[above];
      atoms[PAIR + 14] = above < 0 ? 0 : phrases[above].traits[WORD];
      atoms[PAIR + 18] = head - 1 > dependent ? shapes[head - 1] : 0;
      atoms[PAIR + 19] = dependent > 0 && head - 1 > dependent ? this.#parallel(dependent - 1, head - 1) : 0;
      atoms[PAIR + 21] = (bestLikeness & 3) * 4 + (above < 0 ? 0 : likeness(phrase, phrases[above]) & 3);
      visit(head, attachModel.slots());

      const kind = candidate.traits[KIND];
      if (kind !== Kind.noun && kind !== Kind.modifier) passedVerbs++;
      bestLikeness |= alike;
      passed = head;
      head = rank + 2 >= MOST_CANDIDATES && above >= 0 ? root : above;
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
  const keepBest = (head: number, slots: Int32Array): void => {
    const score = attachModel.score(slots);
    if (best >= 0 && score <= bestScore) return;
    best = head;
    bestScore = score;
  };
  tree.attach(phrases.length - 2, phrases.length - 1);
  for (let dependent = phrases.length - 3; dependent >= 0; dependent--) {
    best = -1;
    tree.forEachCandidate(dependent, keepBest);
    tree.attach(dependent, best);
  }
  return tree.heads;
}

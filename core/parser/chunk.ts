import { LinearModel } from './linearModel.ts';
import { Gap, type Word, WordClass } from './words.ts';

/** The boundary in question lies between words `b` and `c`; `a` stands before them, and `d` and `e` after. */
const ATOMS = 'a.word a.tag b.word b.tag b.script b.last c.word c.tag c.script c.first c.last d.word d.tag e.tag gap opened';

export const chunkModel = new LinearModel(
  ATOMS.split(' '),
  `b.word c.word b.tag+c.tag+gap b.word+c.tag b.tag+c.word b.word+c.word
   a.tag+b.tag+c.tag b.tag+c.tag+d.tag a.word+b.word+c.tag b.tag+c.word+d.word b.word+c.word+d.word
   a.word+b.tag+c.tag a.tag+b.word+c.word b.tag+c.tag+d.word c.word+d.tag c.tag+d.tag+e.tag a.tag+b.word
   b.script+c.script+gap+opened b.last+c.script b.script+c.first b.last+c.last b.tag+c.tag+opened b.word+d.tag+e.tag`,
  17,
);

const EDGE: Word = {
  token: -1, class: -1, surface: 0, base: 0, pos: 0, tag: 0, form: 0,
  firstCharacter: 0, lastCharacter: 0, script: 0, gap: 0, joined: false,
};

/** The features of starting a bunsetsu at `words[at]`, when the open one started at `start`. */
export function boundarySlots(words: readonly Word[], at: number, start: number): Int32Array {
  const { atoms } = chunkModel;
  const a = at > 1 ? words[at - 2] : EDGE;
  const b = words[at - 1];
  const c = words[at];
  const d = at + 1 < words.length ? words[at + 1] : EDGE;
  atoms[0] = a.surface;
  atoms[1] = a.tag;
  atoms[2] = b.surface;
  atoms[3] = b.tag;
  atoms[4] = b.script;
  atoms[5] = b.lastCharacter;
  atoms[6] = c.surface;
  atoms[7] = c.tag;
  atoms[8] = c.script;
  atoms[9] = c.firstCharacter;
  atoms[10] = c.lastCharacter;
  atoms[11] = d.surface;
  atoms[12] = d.tag;
  atoms[13] = at + 2 < words.length ? words[at + 2].tag : 0;
  atoms[14] = c.gap;
  atoms[15] = Math.min(at - start, 3);
  return chunkModel.slots();
}

/** Whether a bunsetsu starts at `word`, where that needs no model; otherwise undefined. */
export function certainBoundary(before: Word, word: Word): boolean | undefined {
  if (word.joined || before.class === WordClass.opening) return false;
  if (word.class === WordClass.comma || word.class === WordClass.stop || word.class === WordClass.closing) return false;
  // Headlines put a space where prose has a particle or comma, which the treebank never shows.
  const followsPhrase = before.class === WordClass.particle || before.class === WordClass.auxiliary;
  if (word.gap === Gap.space && followsPhrase && word.class <= WordClass.modifier) return true;
  return undefined;
}

/** The index of each bunsetsu's first word. */
export function chunkStarts(words: readonly Word[]): number[] {
  const starts = [0];
  for (let at = 1, start = 0; at < words.length; at++) {
    if (certainBoundary(words[at - 1], words[at]) ?? chunkModel.score(boundarySlots(words, at, start)) > 0) {
      starts.push((start = at));
    }
  }
  return starts;
}

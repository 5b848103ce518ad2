// The decisions that the parser would have to make on a gold sentence, each with its right answer.
import { GrowingTree } from '../../core/language/parser/attach.ts';
import { CASES, forEachCaseArc } from '../../core/language/parser/cases.ts';
import { boundaryFeatures, certainBoundary } from '../../core/language/parser/chunk.ts';
import { type Phrase, phrasesOf } from '../../core/language/parser/phrase.ts';
import { type Word, WordClass, wordsOf } from '../../core/language/parser/words.ts';
import type { Tokeniser } from '../../core/language/tokens/tokenise.ts';
import type { Choice } from './softmax.ts';
import type { GoldBunsetsu, GoldSentence } from './treebank.ts';

/** A gold sentence laid over Kuromoji's tokens. Bunsetsu that part inside a particle (に|ついて) become one. */
interface AlignedSentence {
  words: Word[];
  starts: number[];
  phrases: Phrase[];
  heads: number[];
  arguments: GoldBunsetsu['arguments'][];
}

export function align({ text, bunsetsu }: GoldSentence, tokenise: Tokeniser): AlignedSentence {
  const tokens = tokenise(text);
  const words = wordsOf(tokens, []);
  const goldAt = (offset: number): number => bunsetsu.findIndex(({ end }) => end > offset);
  const lasts = words.map(({ token }) => goldAt(tokens[token].end - 1));
  const opensGold = (i: number): boolean =>
    lasts[i] !== lasts[i - 1] &&
    (words[i].class !== WordClass.particle || goldAt(tokens[words[i].token].start) === lasts[i]);
  const starts = [...words.keys()].filter((i) => i === 0 || opensGold(i));
  const kept = starts.map((_, i) => lasts[(starts[i + 1] ?? words.length) - 1]);
  const placeOf = (gold: number): number => (gold < 0 ? -1 : kept.findIndex((owner) => owner >= gold));
  return {
    words,
    starts,
    phrases: phrasesOf(words, starts),
    heads: kept.map((gold) => placeOf(bunsetsu[gold].head)),
    arguments: kept.map((gold) =>
      bunsetsu[gold].arguments.map((found) => ({ ...found, bunsetsu: placeOf(found.bunsetsu) })),
    ),
  };
}

const NO_FEATURES = new Int32Array(0);

export function boundaryChoices({ words, starts }: AlignedSentence): Choice[] {
  const choices: Choice[] = [];
  for (let at = 1, start = 0; at < words.length; at++) {
    const isStart = starts.includes(at);
    if (certainBoundary(words[at - 1], words[at]) === undefined) {
      choices.push({ options: [NO_FEATURES, boundaryFeatures(words, at, start).slice()], right: Number(isStart) });
    }
    if (isStart) start = at;
  }
  return choices;
}

export function headChoices({ phrases, heads }: AlignedSentence): Choice[] {
  const choices: Choice[] = [];
  const tree = new GrowingTree(phrases);
  for (let dependent = phrases.length - 2; dependent >= 0; dependent--) {
    const choice: Choice = { options: [], right: -1 };
    tree.forEachArc(dependent, tree.candidates(dependent), (head, features) => {
      if (head === heads[dependent]) choice.right = choice.options.length;
      choice.options.push(features.slice());
    });
    if (choice.right >= 0 && choice.options.length > 1) choices.push(choice);
    tree.attach(dependent, Math.max(heads[dependent], dependent + 1));
  }
  return choices;
}

export function caseChoices(sentence: AlignedSentence): Choice[] {
  const choices: Choice[] = [];
  forEachCaseArc(sentence.phrases, sentence.heads, (dependent, isGap, features) => {
    const head = sentence.heads[dependent];
    const [predicate, noun] = isGap ? [dependent, head] : [head, dependent];
    const found = sentence.arguments[predicate].find(({ bunsetsu }) => bunsetsu === noun);
    choices.push({
      options: CASES.map((_, label) => features.map((feature) => feature ^ label)),
      right: CASES.indexOf(found?.case),
    });
  });
  return choices;
}

// Rebuilds dicts/parser.bin from the training split of the Wikipedia Annotated Corpus and training/parser/.
import { writeFileSync } from 'node:fs';
import { attachModel, GrowingTree } from '../core/language/parser/attach.ts';
import { caseModel, CASES, forEachCaseArc } from '../core/language/parser/cases.ts';
import { boundaryFeatures, certainBoundary, chunkModel } from '../core/language/parser/chunk.ts';
import { type Phrase, phrasesOf } from '../core/language/parser/phrase.ts';
import { encodeWeights, WEIGHTS_PATH } from '../core/language/parser/weights.ts';
import { type Word, WordClass, wordsOf } from '../core/language/parser/words.ts';
import { loadTokeniser, type Tokeniser } from '../core/language/tokens/tokenise.ts';
import { type GoldBunsetsu, type GoldSentence, readNewsSentences, readTreebank } from './parser/treebank.ts';
import { type Choice, fitWeights } from './parser/softmax.ts';

/** A gold sentence laid over Kuromoji's tokens. Bunsetsu that part inside a particle (に|ついて) become one. */
interface Aligned {
  words: Word[];
  starts: number[];
  phrases: Phrase[];
  heads: number[];
  arguments: GoldBunsetsu['arguments'][];
}

function align({ text, bunsetsu }: GoldSentence, tokenise: Tokeniser): Aligned {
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

/** How many times each news sentence counts, as they are few. */
const NEWS_WEIGHT = 6;
const NO_FEATURES = new Int32Array(0);

function boundaryChoices({ words, starts }: Aligned): Choice[] {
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

function headChoices({ phrases, heads }: Aligned): Choice[] {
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

function caseChoices(sentence: Aligned): Choice[] {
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

const tokenise = await loadTokeniser();
const wikipedia = readTreebank('wikipedia-train.knp').map((sentence) => align(sentence, tokenise));
const news = readNewsSentences().map((sentence) => align(sentence, tokenise));
const sentences = [...wikipedia, ...Array.from({ length: NEWS_WEIGHT }, () => news).flat()];
chunkModel.weights = fitWeights(sentences.flatMap(boundaryChoices), chunkModel.size, {
  epochs: 8,
  rate: 0.3,
  dropout: 0.15,
});
attachModel.weights = fitWeights(sentences.flatMap(headChoices), attachModel.size, {
  epochs: 8,
  rate: 0.12,
  dropout: 0.25,
});
caseModel.weights = fitWeights(wikipedia.flatMap(caseChoices), caseModel.size, {
  epochs: 8,
  rate: 0.15,
  dropout: 0.15,
});
writeFileSync(WEIGHTS_PATH, encodeWeights());
console.log(`Trained on ${wikipedia.length} + ${news.length} sentences; wrote ${WEIGHTS_PATH}`);

// Rebuilds dicts/parser.bin from the training split of the Wikipedia Annotated Corpus and training/parser/.
import { writeFileSync } from 'node:fs';
import { attachModel } from '../core/language/parser/attach.ts';
import { caseModel } from '../core/language/parser/cases.ts';
import { chunkModel } from '../core/language/parser/chunk.ts';
import { encodeWeights, WEIGHTS_PATH } from '../core/language/parser/weights.ts';
import { loadTokeniser } from '../core/language/tokens/tokenise.ts';
import { align, boundaryChoices, caseChoices, headChoices } from './parser/choices.ts';
import { fitWeights } from './parser/softmax.ts';
import { readNewsSentences, readTreebank } from './parser/treebank.ts';

/** How many times each news sentence counts, as they are few. */
const NEWS_WEIGHT = 6;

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

import type { Article } from '../../articles/article.ts';
import type { Analyser } from '../../language/analysis.ts';
import type { Example } from '../templates/example.ts';

/** An example that is analysed anew each time that it is read, since an analysis is a hundred times the size of its text. */
interface DeferredExample extends Omit<Example, 'analysis'> {
  article: Article;
  analyse: Analyser;
}

export type TrainingExample = Example | DeferredExample;

/** A million characters' analyses, with what training makes of them, take about 200 MB. The app has the window to leave room for. */
export const CHARACTERS_HELD = { app: 1_200_000, commandLine: 4_000_000 };
/** What training keeps of every article takes this share of the room of one that is held. */
const PACKED_SHARE = 0.25;

/** Analyses as many of the articles as there is room for, and defers the rest. */
export function trainingExamples<Labelled extends Omit<DeferredExample, 'analyse'>>(
  labelled: readonly Labelled[],
  analyse: Analyser,
  charactersHeld = CHARACTERS_HELD.app,
): (Labelled & TrainingExample)[] {
  let room = charactersHeld - PACKED_SHARE * labelled.reduce((sum, { article }) => sum + article.text.length, 0);
  return labelled.map((each) => {
    room -= each.article.text.length;
    return room >= 0 ? { ...each, analysis: analyse(each.article) } : { ...each, analyse };
  });
}

export function isHeld(example: TrainingExample): example is Example {
  return 'analysis' in example;
}

export function articleOf(example: TrainingExample): Article {
  return isHeld(example) ? example.analysis.article : example.article;
}

export function analysed(example: TrainingExample): Example {
  return isHeld(example) ? example : { ...example, analysis: example.analyse(example.article) };
}

export function* eachAnalysed(examples: Iterable<TrainingExample>): Generator<Example> {
  for (const example of examples) yield analysed(example);
}

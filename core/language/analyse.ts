import { buildFrames } from './frames/build.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import { findMentions } from './mentions/findMentions.ts';
import { isSpeechAt, type Mention } from './mentions/mention.ts';
import { linkReferences } from './mentions/names/references.ts';
import { typeNames } from './mentions/names/typing.ts';
import { parseSentence } from './parser/parse.ts';
import { sentencesOf } from './layout/sentences.ts';
import { loadSliceTokeniser } from './tokens/tokenise.ts';
import type { Article } from '../articles/article.ts';
import { finish, type Staged } from '../staged.ts';
import type { Analyser, Analysis } from './analysis.ts';
import { resolveDates } from './mentions/dates/datesInContext.ts';
import { shareTaxBases } from './mentions/prices/pricesInContext.ts';

/** The stretches that no bunsetsu boundary may cut. Quoted speech is parsed like any other clause. */
function unbreakable(mentions: readonly Mention[]): Mention[] {
  return mentions.filter(
    ({ kind, from, to }, index) => kind !== 'part' && to - from > 1 && !isSpeechAt(mentions, index),
  );
}

export async function loadStagedAnalyser(hierarchy: Hierarchy): Promise<(article: Article) => Staged<Analysis>> {
  const tokenise = await loadSliceTokeniser();
  return function* (article) {
    const sentences = sentencesOf(article, tokenise);
    yield;
    const mentions = sentences.map((sentence) => findMentions(sentence, article.text, hierarchy));
    yield;
    typeNames(sentences, mentions, hierarchy);
    linkReferences(sentences, mentions, hierarchy);
    yield;
    const trees = sentences.map(({ tokens, zone, index }) =>
      zone === 'links' || tokens.length === 0 ? [] : parseSentence(tokens, unbreakable(mentions[index])),
    );
    yield;
    const analysis = {
      article,
      sentences,
      mentions,
      trees,
      frames: buildFrames(sentences, mentions, trees, hierarchy),
    };
    resolveDates(analysis);
    shareTaxBases(analysis);
    return analysis;
  };
}

export async function loadAnalyser(hierarchy: Hierarchy): Promise<Analyser> {
  const analyse = await loadStagedAnalyser(hierarchy);
  return (article) => finish(analyse(article));
}

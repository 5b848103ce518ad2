import type { Article } from '../articles/article.ts';
import { filterScore, type Filter } from '../linear/filter.ts';
import { logLinear } from '../linear/logLinear.ts';
import { scoreOf, type Choice, type Unit } from '../linear/unit.ts';
import type { Random } from '../random.ts';
import { and, focus, proposition, sensor, union, type Rgf } from '../rgf/calculus.ts';
import type { FeatureVector, Vocabulary } from '../rgf/vocabulary.ts';
import type { Example } from '../templates/example.ts';
import { normalise } from '../tokens/normalise.ts';
import { LAUNCH_WORDS, SHORT_ARTICLE } from '../tokens/salience.ts';
import { bucket } from './features/words.ts';
import { learnableFeatures } from './trainNetwork.ts';

/** The screen turns away articles that plainly report no release, from their characters alone, before any analysis. */
interface Glance {
  text: string;
  title: string;
}

const MOST_LAUNCH_WORDS = 30;
const FOLDS = 3;
/** The share of releases that the screen may lose. Nearly all of them would be missed later too. */
const ALLOWED_LOSS = 0.01;
const FEWEST_RELEASES = 300;
export const SCREENED_RELEASE_CHANCE = 0.01;

const beside = (name: string, from: number, to: number): Rgf<Glance, RegExpExecArray> =>
  sensor(name, ({ text }, { 0: word, index }) => (from < 0 ? text.slice(Math.max(0, index + from), index) : text.substring(index + word.length + from, index + word.length + to)));

const SCREEN_FEATURES = union<Glance, RegExpExecArray[]>(
  proposition('true', () => true),
  sensor('title-has', ({ title }) => Array.from({ length: Math.min(80, title.length - 1) }, (_, at) => title.slice(at, at + 2))),
  sensor('launch-words', (_, matches) => bucket(matches.length)),
  focus(
    '',
    (_, matches) => matches,
    and(
      sensor<Glance, RegExpExecArray>('text-has', (_, [word]) => word),
      union(
        beside('then', 0, 1),
        beside('then', 0, 3),
        beside('after', -1, 0),
        sensor('at', (_, { index }) => bucket(index / 40)),
        sensor('follows', ({ text }, { index }) => text.slice(Math.max(0, index - 30), index).match(/\d[月日円]|[」』]/g)?.map((sign) => sign.slice(-1))),
      ),
    ),
  ),
);

/** Undefined for an article that always passes: a short one costs little, and one full of launch words is no plain case. */
function screenVector({ text, title, metadata }: Article, vocabulary: Vocabulary): FeatureVector | undefined {
  if (text.length <= SHORT_ARTICLE) return undefined;
  const glance = { text: normalise(text.slice(metadata[0]?.start === 0 ? metadata[0].end : 0)), title: normalise(title) };
  const matches = [...glance.text.matchAll(LAUNCH_WORDS)];
  return matches.length > MOST_LAUNCH_WORDS ? undefined : vocabulary.encode(SCREEN_FEATURES, glance, matches);
}

export function passesScreen(article: Article, screen: Filter | undefined, vocabulary: Vocabulary): boolean {
  const vector = screen && screenVector(article, vocabulary);
  return !screen || !vector || filterScore(screen, vector) !== undefined;
}

/** Building on a screen only widens it to let the new releases through. Few examples get no screen at all. */
export function trainScreen(examples: readonly Example[], vocabulary: Vocabulary, random: Random, prior: Filter | undefined): Filter | undefined {
  const choices: Choice[] = examples.flatMap(({ analysis, templates }) => {
    const vector = screenVector(analysis.article, vocabulary);
    return vector ? [{ options: [vector], right: templates.length > 0 ? [0] : [] }] : [];
  });
  const releaseScores = (unit: Unit, among: readonly Choice[]): number[] => among.filter(({ right }) => right.length > 0).map(({ options }) => scoreOf(unit, options[0]));
  if (prior) return { ...prior, floor: releaseScores(prior.unit, choices).reduce((floor, score) => Math.min(floor, score - 0.5), prior.floor) };
  if (choices.filter(({ right }) => right.length > 0).length < FEWEST_RELEASES) return undefined;

  const featureCount = vocabulary.formulae.length;
  const learn = (from: Choice[]): Unit => logLinear()({ choices: from, featureCount, learnable: learnableFeatures(from.map((choice) => [choice]), featureCount, 3), random });
  const heldOut = Array.from({ length: FOLDS }, (_, fold) =>
    releaseScores(learn(choices.filter((_, index) => index % FOLDS !== fold)), choices.filter((_, index) => index % FOLDS === fold)),
  ).flat().sort((a, b) => a - b);
  return { required: [], unit: learn(choices), floor: heldOut[Math.floor(ALLOWED_LOSS * heldOut.length)] };
}

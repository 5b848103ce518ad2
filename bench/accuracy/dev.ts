import type { ScoredArticle } from '../../core/extraction/evaluate/score.ts';
import { LEARNERS } from '../../core/extraction/learners.ts';
import { starterModel } from '../../core/extraction/model/modelFile.ts';
import { seededRandom } from '../../core/random.ts';
import { loadExamples } from '../../tools/corpus.ts';
import { analyse, calibrationTable, figures, headlineFigures, predict, score } from './scoring.ts';

const RESAMPLES = 1000;

function intervals(articles: readonly ScoredArticle[]): Record<string, string> {
  const random = seededRandom(1);
  const samples = Array.from({ length: RESAMPLES }, () =>
    headlineFigures(score(articles.map(() => articles[Math.floor(random() * articles.length)]))),
  );
  return Object.fromEntries(
    Object.keys(samples[0]).map((measure) => {
      const sorted = samples.map((sample) => sample[measure]).sort((a, b) => a - b);
      return [measure, `${sorted[RESAMPLES * 0.025]} to ${sorted[RESAMPLES * 0.975]}`];
    }),
  );
}

/** The shipped model on each development set. */
export function measureDev(): void {
  for (const part of ['recent-dev', 'livedoor-dev'] as const) {
    const examples = loadExamples(part, analyse);
    const results = LEARNERS.map((learner) => predict(starterModel(), examples, learner));
    console.log(part);
    console.table({
      ...Object.fromEntries(LEARNERS.map((learner, index) => [learner, figures(results[index])])),
      '95% interval': intervals(results[0]),
    });
    console.table(calibrationTable(results[0]));
  }
}

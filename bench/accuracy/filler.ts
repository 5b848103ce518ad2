import type { ScoredArticle } from '../../core/extraction/evaluate/score.ts';
import { starterModel } from '../../core/extraction/model/modelFile.ts';
import { seededRandom } from '../../core/random.ts';
import { exampleOf, loadLabelled } from '../../tools/corpus.ts';
import { percent } from '../figures.ts';
import { fillerSentences, withFiller } from './withFiller.ts';
import { analyse, headlineFigures, predict, score } from './scoring.ts';

function wordingsOf({ predicted }: ScoredArticle): string {
  return predicted
    .map((template) => Object.values(template).map(({ text, value }) => value ?? text))
    .sort()
    .join('\n');
}

/** How often the starter model's templates change when sentences that only describe something are put in. */
export function measureFiller(): void {
  const files = loadLabelled('recent-dev');
  const sentences = fillerSentences(loadLabelled('livedoor-dev'));
  const random = seededRandom(1);
  const [plain, padded] = [files, files.map((file) => withFiller(file, sentences, random))].map((each) =>
    predict(
      starterModel(),
      each.map((file) => exampleOf(file, analyse)),
    ),
  );
  console.table({ plain: headlineFigures(score(plain)), padded: headlineFigures(score(padded)) });
  const changed = plain.filter((article, index) => wordingsOf(article) !== wordingsOf(padded[index]));
  console.log(`The templates changed in ${percent(changed.length, plain.length)}% of the articles.`);
}

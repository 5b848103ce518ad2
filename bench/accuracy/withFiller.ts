// Articles padded with description that says nothing of a release, which must not change their templates.
import type { Fill } from '../../core/extraction/templates/template.ts';
import { mapValues } from '../../core/extraction/model/model.ts';
import { LAUNCH_WORD } from '../../core/language/mentions/launchWords.ts';
import { shuffled, type Random } from '../../core/random.ts';
import type { LabelledFile } from '../../tools/corpus.ts';

const PLAIN_SENTENCE = /^[ぁ-んァ-ヶー一-龥、]{20,70}。$/;
const HINT = /[円月日年春夏秋冬社]|価格|無料|[ァ-ヶー]{7}/;

export function fillerSentences(files: readonly LabelledFile[]): string[] {
  return files
    .flatMap(({ article }) => article.text.split(/(?<=。)\s*/))
    .filter((sentence) => PLAIN_SENTENCE.test(sentence) && !LAUNCH_WORD.test(sentence) && !HINT.test(sentence));
}

/** The filler goes after a sentence of the body. An article that has none stays as it is. */
export function withFiller(file: LabelledFile, sentences: readonly string[], random: Random): LabelledFile {
  const { article, templates } = file;
  const start = Math.max(article.headline?.end ?? 0, ...article.metadata.map(({ end }) => end));
  const [at] = shuffled(
    [...article.text.matchAll(/。(?![」』）)])/g)].map(({ index }) => index + 1).filter((end) => end > start),
    random,
  );
  if (at === undefined) return file;
  const filler = Array.from(
    { length: 3 + Math.floor(random() * 12) },
    () => sentences[Math.floor(random() * sentences.length)],
  ).join('');
  const shifted = (fill: Fill): Fill =>
    fill.start < at ? fill : { ...fill, start: fill.start + filler.length, end: fill.end + filler.length };
  return {
    ...file,
    article: { ...article, text: article.text.slice(0, at) + filler + article.text.slice(at) },
    templates: templates.map((template) => mapValues(template, shifted)),
  };
}

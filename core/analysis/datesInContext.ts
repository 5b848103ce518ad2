import type { Frame } from '../frames/frame.ts';
import type { Mention } from '../mentions/mention.ts';
import { resolveDate, type DateContext } from '../mentions/resolveDate.ts';
import type { Analysis } from './analysis.ts';

const RANGE_GAP = /^(?:[（(][^)）]{1,4}[)）])?\s?(?:[〜～~-]|から)\s?$/;

function directionsOf(frames: readonly Frame[]): Map<Mention, DateContext['direction']> {
  const directions = new Map<Mention, DateContext['direction']>();
  for (const frame of frames) {
    for (const argument of frame.arguments) {
      if (argument.kind !== 'mention' || argument.mention.kind !== 'date' || argument.implicit) continue;
      if (directions.get(argument.mention)) continue;
      directions.set(argument.mention, frame.tense === 'past' ? -1 : frame.tense === 'future' ? 1 : 0);
    }
  }
  return directions;
}

/** Gives each date its value, from the article's date, the tense of its verb and the date before it. */
export function resolveDates({ article, mentions, frames }: Analysis): void {
  const directions = directionsOf(frames);
  let previous: Mention | undefined;
  for (const inSentence of mentions) {
    for (const mention of inSentence) {
      if (!mention.dateParts) continue;
      const rangeStart = previous?.sentence === mention.sentence && RANGE_GAP.test(article.text.slice(previous.end, mention.start)) ? previous.date : undefined;
      mention.date = resolveDate(mention.dateParts, {
        // The end of 3月1日〜15日 is read forwards from its start.
        articleDate: rangeStart?.from ?? article.date,
        direction: rangeStart ? 1 : (directions.get(mention) ?? 0),
        previous: previous?.date?.value,
      });
      if (rangeStart && mention.date) rangeStart.until = mention.date.value;
      if (mention.dateParts.sameAs === 'day') mention.refersTo = previous;
      if (mention.date) previous = mention;
    }
  }
}

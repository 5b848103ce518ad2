import type { Span } from '../../span.ts';
import type { ValueSource } from '../api/releases.ts';

/** Characters on either side of a value, at most. */
const REACH = 70;
const SENTENCE_END = /[。！？\n]/g;

export function sentenceAround(text: string, { start, end }: Span): Pick<ValueSource, 'start' | 'text' | 'isCut'> {
  const [earliest, latest] = [Math.max(0, start - REACH), end + REACH];
  const before = [...text.slice(earliest, start).matchAll(SENTENCE_END)].at(-1);
  const after = text.slice(end, latest).search(SENTENCE_END);
  const from = before ? earliest + before.index + 1 : earliest;
  return {
    start: from,
    text: text.slice(from, after < 0 ? latest : end + after + 1),
    isCut: [!before && earliest > 0, after < 0 && latest < text.length],
  };
}

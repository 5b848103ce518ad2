import { checkTableSize, LIMITS } from '../limits.ts';

export interface JsonLine {
  /** From 1. */
  line: number;
  /** Null if the line is no JSON object. */
  record: Record<string, unknown> | null;
}

/** Parsing takes many times a line's size. This is room for the longest article with each character as \uXXXX. */
const LONGEST_LINE = 7 * LIMITS.articleCharacters;

function parseRecord(text: string): JsonLine['record'] {
  if (text.length > LONGEST_LINE || !text.startsWith('{')) return null;
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch {
    return null;
  }
}

/** Blank lines are passed over. */
export function* jsonLines(text: string): Generator<JsonLine> {
  let line = 1;
  let count = 0;
  let at = 0;
  for (const { index, 0: written } of text.matchAll(/\S[^\r\n]*/g)) {
    for (; at < index; at++) if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) line++;
    at += written.length;
    checkTableSize({ rows: ++count });
    yield { line, record: parseRecord(written.trimEnd()) };
  }
}

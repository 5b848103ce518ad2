import { checkTableSize, LIMITS } from './limits.ts';

export interface JsonLine {
  /** From 1. */
  line: number;
  /** Null if the line is no JSON object. */
  record: Record<string, unknown> | null;
}

/** Parsing takes many times a line's size. This is room for the longest article with every character escaped. */
const LONGEST_LINE = LIMITS.textBytes;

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
  let line = 0;
  let count = 0;
  for (const [written] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    line++;
    const trimmed = written.trim();
    if (trimmed === '') continue;
    checkTableSize(++count, 0, 0);
    yield { line, record: parseRecord(trimmed) };
  }
}

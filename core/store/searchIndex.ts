// Each character is a token and a query is a phrase, so one and two characters are found as exactly as ten.
// Trigrams cannot find them, and bigrams cost three times as much to index.
import { foldWord, type TypeId } from '../hierarchy/hierarchy.ts';
import type { Database } from './database.ts';

const SPACE = 0x20;
const TO_FULL_WIDTH = 0xfee0;

function isAsciiSymbol(code: number): boolean {
  return code < 0x7f && !(code >= 0x30 && code <= 0x39) && !(code >= 0x61 && code <= 0x7a);
}

/** White space is left out, so a word is found across a line break. Symbols widen, or FTS5 would drop them. */
export function characterTokens(text: string): string {
  const folded = foldWord(text);
  const units = new Uint16Array(folded.length * 2);
  let length = 0;
  for (let i = 0; i < folded.length; i++) {
    const code = folded.charCodeAt(i);
    if (code <= SPACE || code === 0x7f) continue;
    units[length++] = isAsciiSymbol(code) ? code + TO_FULL_WIDTH : code;
    if (code < 0xd800 || code > 0xdbff) units[length++] = SPACE;
  }
  return Buffer.from(units.buffer, 0, length * 2).toString('utf16le');
}

/** An id may hold any character, and a token may not. */
export function typeToken(id: TypeId): string {
  return id.replace(/[^a-y0-9\u0080-\uffff]/g, (character) => `z${character.charCodeAt(0).toString(16)}z`);
}

export function phraseQuery(word: string): string {
  return `"${characterTokens(word)}"`;
}

export function searchWords(search: string | undefined): string[] {
  return foldWord(search ?? '').match(/[^\s\p{Cc}]+/gu) ?? [];
}

export const WITH_TEXT = 'SELECT rowid FROM text_index WHERE text_index MATCH ?';
export const WITH_TYPE = 'SELECT rowid FROM type_index WHERE type_index MATCH ?';

export function articlesWithWord(database: Database, word: string): number[] {
  return database.column(WITH_TEXT, phraseQuery(word));
}

export function articlesWithType(database: Database, id: TypeId): number[] {
  return database.column(WITH_TYPE, typeToken(id));
}

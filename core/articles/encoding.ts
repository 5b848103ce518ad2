import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type Chardet from 'chardet';
import { UserError } from '../errors.ts';

const ENCODINGS = new Set(['UTF-16LE', 'UTF-16BE', 'Shift_JIS', 'EUC-JP', 'ISO-2022-JP']);
const ESCAPE = 0x1b;
const SAMPLE_LENGTH = 2 ** 18;
const UTF8 = new TextDecoder();

/* eslint-disable no-control-regex -- control characters are what mark other encodings and binary data */
const NOT_UTF8 = /[\0\x1b\ufffd]/g;
const CONTROL = /[\0-\x07]+/g;
/** What is left of bad bytes, and of Japanese that was decoded as Latin-1 or Shift_JIS before it was saved. */
const GARBLED = /[\0-\x07\ufffd]+|[\x80-\x9f縺繧繝\ue000-\uf8ff]|[\xa1-\xfe]{6}|\x1b[$(]B/g;
const IDLE_ESCAPE = /\x1b(?:\([BJ]|\$B)(?=\x1b[$(])/g;
/* eslint-enable no-control-regex */
/** The share of such marks from which a text is unreadable, rather than one with a cut or stray character. */
const GARBLED_SHARE = 0.05;

function countOf(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}

/** For bytes that are not clean UTF-8. */
function detectEncoding(bytes: Buffer): string | undefined {
  // A page may open with long scripts in ASCII, which tell nothing. UTF-16 must be cut at an even offset.
  const start = bytes.findIndex((byte) => byte > 0x7f || byte === ESCAPE || byte === 0) & ~1;
  const sample = bytes.subarray(start, start + SAMPLE_LENGTH);
  // chardet takes short UTF-8 with one bad byte for Shift_JIS.
  const asUtf8 = sample.toString();
  const faults = countOf(NOT_UTF8, asUtf8);
  if (faults === 0 || faults < countOf(/[\u3000-\u9fff]/g, asUtf8)) return 'UTF-8';
  // It is loaded here, so that a run on UTF-8 files does not wait for it.
  const chardet = createRequire(import.meta.url)('chardet') as typeof Chardet;
  return chardet.analyse(sample).find(({ name }) => ENCODINGS.has(name))?.name;
}

/** ISO-2022-JP that was joined from pieces has one escape straight after another, which decoders take for a bad byte. */
export function withoutIdleEscapes(bytes: Buffer): Buffer {
  return bytes.includes(ESCAPE) ? Buffer.from(bytes.toString('latin1').replace(IDLE_ESCAPE, ''), 'latin1') : bytes;
}

/**
 * The text as it stands in the bytes, with U+FFFD for those that are bad. What a page declares is not asked, since
 * pages are saved again in another encoding under their old declaration.
 */
export function decodeText(bytes: Buffer): string {
  if (isUtf8(bytes) && !bytes.includes(0) && !bytes.includes(ESCAPE)) return UTF8.decode(bytes);
  const encoding = detectEncoding(bytes);
  return new TextDecoder(encoding).decode(encoding === 'ISO-2022-JP' ? withoutIdleEscapes(bytes) : bytes);
}

export function withoutControls(text: string): string {
  return text.replace(CONTROL, '');
}

/** The text without stray control characters. Refuses one that is blank, binary or garbled. */
export function legibleText(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const marks = countOf(GARBLED, sample);
  if (marks > 2 && marks > sample.replace(/[\s -~]+/g, '').length * GARBLED_SHARE) {
    throw new UserError(countOf(CONTROL, sample) > 2 ? 'file-binary' : 'file-garbled');
  }
  const legible = marks === 0 && text.length <= SAMPLE_LENGTH ? text : withoutControls(text);
  if (!/\S/.test(legible)) throw new UserError('file-empty');
  return legible;
}

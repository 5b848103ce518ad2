import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { JAPANESE_ERRORS } from '../../renderer/language/japaneseErrors.ts';

test('every error that the engine raises has a Japanese message', () => {
  const files = readdirSync('core', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const source = files.map((file) => readFileSync(`core/${file}`, 'utf8')).join('\n');
  const codes = new Set([...source.matchAll(/(?:UserError|report)\(\s*'([a-z-]+)'/g)].map(([, code]) => code));
  expect(codes.size).toBeGreaterThan(30);
  expect([...codes].filter((code) => !JAPANESE_ERRORS[code])).toEqual([]);
});

import { expect, test } from 'vitest';
import { lowerCase } from '../../core/japanese/lowerCase.ts';

test('every character is lowered as the engine lowers it', () => {
  const characters = Array.from({ length: 0x11000 }, (_, code) => String.fromCodePoint(code));
  expect(characters.filter((character) => lowerCase(`あ${character}`) !== `あ${character}`.toLowerCase())).toEqual([]);
});

import { expect, test } from 'vitest';
import { calendarDate } from '../../core/japanese/calendar.ts';
import { yearOfEra } from '../../core/japanese/eras.ts';
import { normaliseWithOffsets } from '../../core/japanese/normalise.ts';
import { parseNumeral, withArabicDates } from '../../core/japanese/numerals.ts';
import { onOneLine } from '../../core/japanese/onOneLine.ts';

test.each(['19,800', '1万9800', '一万九八〇〇', '一万九千八百', '壱万九千八百', '1.98万', '一・九八万', '1万と9千8百'])(
  '%s is 19,800',
  (numeral) => expect(parseNumeral(numeral)).toBe(19_800),
);

test('only the kanji numerals of a date are rewritten', () => {
  expect(withArabicDates('三井は二〇二四年三月十五日に')).toBe('三井は2024年3月15日に');
});

test.each([
  ['令和', '元', 2019],
  ['R', '7', 2025],
  ['平成', '三十一', 2019],
])('%s %s is %i', (era, year, western) => expect(yearOfEra(era, year)).toBe(western));

test('29 February is a date only in a leap year', () => {
  expect([2024, 2025, 2100].map((year) => calendarDate(year, 2, 29))).toEqual(['2024-02-29', null, null]);
});

test('normalised text leads back to the characters as they were written', () => {
  const written = '㈱港の「ｶﾞｰ\nﾍﾞﾗ」';
  const normalised = normaliseWithOffsets(written, 0);
  const { text } = normalised;
  expect(text).toBe('(株)港の「ガーベラ」');
  expect(written.slice(normalised.startOf(text.indexOf('ガ')), normalised.endOf(text.indexOf('」')))).toBe('ｶﾞｰ\nﾍﾞﾗ');
});

test.each([
  ['ルミエ\nローズ', 'ルミエローズ'],
  ['Sora\r\nBuds Pro', 'Sora Buds Pro'],
  ['\nSora\n', 'Sora'],
])('%j on one line is %j', (text, joined) => expect(onOneLine(text)).toBe(joined));

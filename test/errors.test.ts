import { expect, test } from 'vitest';
import { failureOf, failureText, UserError } from '../core/errors.ts';

test('a failure keeps its details in both languages after crossing a thread', () => {
  const sent = JSON.stringify(failureOf(new UserError('table-row-empty', { row: 7, sheet: '4月' })));
  const received = UserError.from(JSON.parse(sent));
  expect(failureText(received, 'ja')).toBe(
    'シート「4月」の 7 行目: 本文がありません。入力するか、行を削除してください。',
  );
  expect(received.message).toBe('4月: Row 7: It has no text. Fill it in or remove it.');
});

import { describe, expect, it } from 'vitest';
import { articleFromText } from '../../../core/articles/formats/plainText.ts';
import { analyse, analyser } from '../analyse.ts';

describe('sentences', () => {
  it.each([
    [['新製品を発売する。', '価格は未定だ。']],
    [['社長は「売れる。自信がある。」と話した。', '発売は来月だ。']],
    [['新型（重さは1.5kg。従来の半分）を出す。', '軽い。']],
    [['ついに登場！', '本当に軽い？', '試した。']],
    [['Yahoo!ショッピングで売る。']],
    [['買うべき？と迷う。']],
    [['あおぞら組。を起用した。']],
    [['新製品を発売する．', '3月に出荷を開始．', '重さは1.5kgである．']],
    [['「閉じ忘れた。', '次の文だ。']],
    [['画面は13.3"だ。', '上位機は15.6"だ。']],
  ])('%j', (sentences) => {
    const text = sentences.join('');
    expect(analyse(text).sentences.map(({ start, end }) => text.slice(start, end))).toEqual(sentences);
  });

  it('cuts endless text, but no character in two', () => {
    const { sentences } = analyse(`あ${'😀'.repeat(600)}`);
    expect(sentences.map(({ text }) => text.length)).toEqual([499, 500, 202]);
  });
});

it('knows the zones of an article', () => {
  const text = [
    'ミナモ、新型カメラを発売',
    '',
    'ミナモは新型カメラを発売する。軽さが売りだ。',
    '■主な特徴',
    '夜景に強い。',
    '価格：9,800円',
    '【関連記事】',
    '・ミナモ、旧型を5,000円に値下げ',
    'カメラ市場が回復',
  ].join('\n');
  const { sentences, mentions } = analyser(articleFromText(text));
  expect(sentences.map(({ zone }) => zone)).toEqual([
    'headline',
    'lead',
    'lead',
    'heading',
    'body',
    'spec',
    'links',
    'links',
    'links',
  ]);
  expect(mentions.slice(-3).flat()).toEqual([]);
});

it.each(['この記事も読んでいます', '【こちらもおすすめ】', 'この企業の関連リリース', '＞＞旧型は5月に発売'])(
  '%s opens a link list',
  (line) => {
    const { sentences } = analyse(`新製品が出る。\n${line}\n▶別の製品、7月発売。`);
    expect(sentences.map(({ zone }) => zone)).toEqual(['lead', 'links', 'links']);
  },
);

it('leaves a link list when specifications follow it', () => {
  const { sentences } = analyse('新刊が出る。\n■関連リンク\n・公式サイト\n発売日：3月1日\n定価／1,890円');
  expect(sentences.map(({ zone }) => zone)).toEqual(['lead', 'links', 'links', 'spec', 'spec']);
});

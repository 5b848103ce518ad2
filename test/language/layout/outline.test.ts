import { expect, it } from 'vitest';
import { analyse } from '../analyse.ts';

/** Lines are written indented under their heading, and analysed without the indent. */
it.each([
  [['■3月1日発売', ' ルミエ 980円', ' ソラ 500円', '■4月2日発売', ' ナギ 300円']],
  [['3月1日発売', ' ・ルミエ', ' ・ソラ', '4月2日発売', ' ・ナギ']],
  [['【飲料】', ' ■ルミエ', '  甘い。', '  価格:980円', ' ■ソラ', '  苦い。', '【菓子】', ' 硬い。']],
  [['# 新商品', ' ## ルミエ', '  甘い。', ' ## ソラ', '  ・白', '  ・黒', '  価格:500円']],
  [['■ルミエ', ' 店頭の様子', '  甘い。', '■ソラ', ' ※写真は試作品']],
])('finds the headings of %j', (lines) => {
  const { sentences } = analyse(lines.map((line) => line.trim()).join('\n'));
  const indent = (index: number | undefined): string =>
    index === undefined ? '' : ` ${indent(sentences[index].heading)}`;
  expect(sentences.map(({ heading, text }) => indent(heading) + text)).toEqual(lines);
});

it('gives the items of each list one id', () => {
  const { sentences } = analyse('次を出す。\n■飲料\n・ルミエ\n甘い。\n・ソラ\n■菓子\n・ナギ\n・モリ');
  expect(sentences.map(({ list }) => list)).toEqual([undefined, 1, 0, undefined, 0, 1, 2, 2]);
});

it.each([...'□●○◆◇▼▽◎▶►'])('reads a list marked with %s as one marked with ■', (bullet) => {
  const text = '新商品は次のとおりで、\n■ルミエ\n■価格 980円\n■ソラ\n■価格 500円\n関連記事\n■ナギが売れている。';
  const layoutOf = (written: string) =>
    analyse(written).sentences.map(({ zone, heading, list, start, fields }) => [zone, heading, list, start, fields]);
  expect(layoutOf(text.replaceAll('■', bullet))).toEqual(layoutOf(text));
});

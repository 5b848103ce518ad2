import { type MessageTable, withCommas } from './message.ts';

export const RELEASE_MESSAGES = {
  'release-not-found': [
    'この発売情報は変更されたか、もうありません。表から選び直してください。',
    'That release has changed or is gone. Choose it again from the table.',
  ],
  'nothing-to-split': [
    'すべての記事が選ばれているため、分割できません。別の製品を報じた記事だけを選んでください。',
    'Every report is marked, so there is nothing to split. Mark only those of the other product.',
  ],
  'product-required': [
    '製品名は空にできません。この行が発売情報でない場合は「除外」してください。',
    'A product needs a name. If this row is no release, exclude it.',
  ],
  'not-a-category': [
    'カテゴリには「製品」の下にあるものを選んでください。',
    'Choose a category from the types beneath 製品 (product).',
  ],
  'too-many-rows': ({ limit }: { limit: number }) => [
    `一度に選べるのは${withCommas(limit)}行までです。絞り込んでから選んでください。`,
    `At most ${withCommas(limit)} rows can be marked at once. Narrow the filter first.`,
  ],
  'too-many-views': ({ limit }: { limit: number }) => [
    `保存できるビューは${limit}個までです。使わないビューを削除してください。`,
    `At most ${limit} views can be saved. Delete one that you do not use.`,
  ],
} satisfies MessageTable;

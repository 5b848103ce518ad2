import { type AtPath, inLanguage, type Language, type MessageTable, type Translations } from './message.ts';

/** Where in a label file something stands. */
export interface LabelPlace {
  file: string;
  sheet?: string;
  line?: number;
  row?: number;
}

export function placeText({ file, sheet, line, row }: LabelPlace, language: Language): string {
  const parts = [
    file,
    sheet,
    line && inLanguage([`${line}行目`, `line ${line}`], language),
    row && inLanguage([`${row}行目`, `row ${row}`], language),
  ];
  return parts.filter(Boolean).join(inLanguage([' ', ', '], language));
}

const FAULTS = {
  'not-json': () => [
    'JSON のオブジェクトとして読めません。1行に1記事ずつ書いてください。',
    'This is not a JSON object. Write one article a line.',
  ],
  field: (name) => [
    `「${name}」がないか、書き方が違います。ラベルの形式が合っているか確かめてください。`,
    `${name} is missing or in the wrong form. Check the format of the labels.`,
  ],
  'no-such-label': (id) => [`ラベル ${id} がありません。`, `There is no label ${id}.`],
  'too-many-labels': (limit) => [
    `1つの記事に付けられるラベルは${limit}個までです。`,
    `One article may have ${limit} labels at most.`,
  ],
  'brat-line': () => [
    'brat の .ann ファイルの行として読めません。',
    'This is not a line of a brat annotation file, such as "T1<tab>product 10 14<tab>wording".',
  ],
  'no-brat-files': () => [
    'このフォルダーには、.ann ファイルと対になった .txt ファイルがありません。',
    'The folder has no .txt file with a brat .ann file beside it.',
  ],
  'no-doccano-files': () => [
    'ZIP ファイルの中に、doccano の .jsonl ファイルがありません。',
    'The archive holds no .jsonl file from doccano.',
  ],
  'repeated-column': (name) => [
    `同じ項目の列が2つあります。「${name}」の名前を変えるか、列を削除してください。`,
    `Two columns hold the same slot. Rename or remove "${name}".`,
  ],
  'no-article-column': () => [
    'どの記事の行かを示す列がありません。「ファイル」「見出し」「本文」のどれかを加えてください。',
    'No column says which article a row is from. Add ファイル (file), 見出し (headline) or 本文 (body).',
  ],
  'no-labels': () => [
    'ラベルが1件もありません。表の場合は、列名の下に記事と製品を書いてください。',
    'The file holds no labels. In a sheet, fill in articles and their products under the header.',
  ],
  'no-product-column': () => ['「製品」という名前の列がありません。', 'No column is named 製品 or product.'],
} satisfies Record<string, (detail: string) => Translations>;

export type LabelFault = keyof typeof FAULTS;

const VALUE_EXAMPLES = { date: '2024-03-01, 2024-03, 2024', price: '7000, 199 USD, open' };

function short(text: string): string {
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}

export const LABEL_MESSAGES = {
  'labels-too-large': [
    'ラベルが多すぎて、読み込み直せないファイルになります。記事を絞り込んで分けるか、brat 形式で書き出してください。',
    'So many labels would make a file too large to import again. Export a part of the articles at a time, or as brat.',
  ],
  'folder-not-empty': ({ path }: AtPath) => [
    `${path} には既にファイルがあります。新しいフォルダーか、空のフォルダーを選んでください。`,
    `${path} already holds files. Choose a new or empty folder.`,
  ],
  'article-folder-unreadable': ({ path }: AtPath) => [
    `記事のフォルダー ${path} がないか、開けません。`,
    `The folder of articles ${path} does not exist or cannot be opened.`,
  ],
  'labels-invalid': ({ place, fault, detail }: { place: LabelPlace; fault: LabelFault; detail: string }) => {
    const [japanese, english] = FAULTS[fault](short(detail));
    return [`${placeText(place, 'ja')}: ${japanese}`, `${placeText(place, 'en')}: ${english}`];
  },
  'label-article-not-found': [
    '当てはまる記事がありません。名前が合っているか、記事を読み込んであるか確かめてください。',
    'There is no such article. Check its name, and that it has been opened.',
  ],
  'article-ambiguous': ({ count }: { count: number }) => [
    `当てはまる記事が${count}件あります。フォルダーを含めたファイル名か、行番号を加えてください。`,
    `${count} articles fit this. Give its file with the folder or row.`,
  ],
  'label-repeated': ({ first }: { first: LabelPlace }) => [
    `この記事のラベルは ${placeText(first, 'ja')} にもあり、そちらを使いました。`,
    `The article is already labelled at ${placeText(first, 'en')}.`,
  ],
  'label-unlinked': ({ text }: { text: string }) => [
    `「${short(text)}」がどの製品のものか分かりません。製品と結び付けてください。`,
    `"${short(text)}" could belong to several products. Link it to its own.`,
  ],
  'label-no-product': [
    '製品がありません。製品を書くか、この行のほかの値を消してください。',
    "There is no product. Fill it in, or clear the row's other values.",
  ],
  'label-date-order': ({ text }: { text: string }) => [
    `「${short(text)}」は、月と日のどちらが先か分かりません。2024/3/1 のように書いてください。`,
    `"${short(text)}" could have the day or the month first. Write it as 2024/3/1.`,
  ],
  'label-span': ({ start, end, text }: { start: number; end: number; text: string }) => [
    `位置 ${start}–${end} のラベル「${short(text)}」が本文に合いません。語句を選び直してください。`,
    `The span ${start}–${end}, "${short(text)}", does not fit the text. Mark it again.`,
  ],
  'label-span-ambiguous': ({ one, other }: { one: string; other: string }) => [
    `改行や絵文字の数え方によって、ラベルが「${short(one)}」とも「${short(other)}」とも読めます。`,
    `A span is "${short(one)}" or "${short(other)}", depending on how line ends and emoji were counted.`,
  ],
  'label-value': ({ kind, value }: { kind: keyof typeof VALUE_EXAMPLES; value: string }) => [
    `値「${short(value)}」の書き方が違います。次のように書いてください: ${VALUE_EXAMPLES[kind]}`,
    `The value "${short(value)}" is in an unknown form. Write it like one of these: ${VALUE_EXAMPLES[kind]}.`,
  ],
  'slot-unknown': ({ name }: { name: string }) => [
    `「${short(name)}」という項目はありません。項目を追加するか、ラベルの名前を変えてください。`,
    `There is no slot "${short(name)}". Add the slot, or rename the label.`,
  ],
  'value-not-found': ({ slot, text }: { slot: Translations; text: string }) => [
    `${slot[0]}「${short(text)}」が本文に見つかりません。本文のとおりに書いてください。`,
    `${slot[1]} "${short(text)}" is not in the article. Use its wording.`,
  ],
} satisfies MessageTable;

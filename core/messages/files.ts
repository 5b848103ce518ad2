import { type MessageTable, type Translations, withCommas } from './message.ts';

const FORMAT_NAMES = {
  pdf: ['PDF', 'a PDF'],
  docx: ['Word 文書', 'a Word document'],
  xlsx: ['Excel ブック', 'an Excel workbook'],
  zip: ['ZIP ファイル', 'a ZIP archive'],
  mail: ['メール', 'a mail message'],
  mhtml: ['Web アーカイブ', 'a web archive'],
  feed: ['RSS・Atom フィード', 'an RSS or Atom feed'],
} satisfies Record<string, Translations>;

export type NamedFormat = keyof typeof FORMAT_NAMES;

const megabytes = (bytes: number): string => `${bytes / 2 ** 20} MB`;

const EXCESSES = {
  bytes: (limit) => [`ファイルが ${megabytes(limit)} を超えています。`, `The file is larger than ${megabytes(limit)}.`],
  unpackedBytes: (limit) => [
    `展開すると ${megabytes(limit)} を超えます。`,
    `The file unpacks to more than ${megabytes(limit)}.`,
  ],
  characters: (limit) => [
    `記事が ${withCommas(limit)} 文字を超えています。`,
    `The article has more than ${withCommas(limit)} characters.`,
  ],
  pages: (limit) => [
    `${withCommas(limit)} ページを超えています。`,
    `The file has more than ${withCommas(limit)} pages.`,
  ],
  elements: (limit) => [
    `ページの要素が ${withCommas(limit)} 個を超えています。`,
    `The page has more than ${withCommas(limit)} elements.`,
  ],
  parts: (limit) => [
    `中身が ${withCommas(limit)} 件を超えています。`,
    `The file has more than ${withCommas(limit)} parts.`,
  ],
  rows: (limit) => [
    `表が ${withCommas(limit)} 行を超えています。`,
    `The table has more than ${withCommas(limit)} rows.`,
  ],
  columns: (limit) => [
    `表が ${withCommas(limit)} 列を超えています。`,
    `The table has more than ${withCommas(limit)} columns.`,
  ],
  cells: (limit) => [
    `表のセルが ${withCommas(limit)} 個を超えています。`,
    `The table has more than ${withCommas(limit)} cells.`,
  ],
} satisfies Record<string, (limit: number) => Translations>;

/** What a limit counts. */
export type LimitedQuantity = keyof typeof EXCESSES;

interface RowOfSheet {
  row: number;
  /** Empty or absent in a file that has no sheets. */
  sheet?: string;
}

function inRow({ row, sheet }: RowOfSheet, [japanese, english]: Translations): Translations {
  return [
    `${sheet ? `シート「${sheet}」の ` : ''}${row} 行目: ${japanese}`,
    `${sheet ? `${sheet}: ` : ''}Row ${row}: ${english}`,
  ];
}

export interface BodyColumnProblem {
  /** Those that the user may choose from. */
  columns: string[];
  /** Several columns qualify, rather than none. */
  isAmbiguous?: boolean;
  /** The name that the user chose, which the table lacks. */
  missing?: string;
}

function bodyColumnCause({ isAmbiguous, missing }: BodyColumnProblem): Translations {
  if (isAmbiguous) return ['本文らしい列が複数あります。', 'More than one column could hold the articles.'];
  if (missing !== undefined) return [`「${missing}」という列はありません。`, `There is no column "${missing}".`];
  return ['どの列が本文か分かりません。', 'No column is known to hold the articles.'];
}

export const FILE_MESSAGES = {
  'file-not-found': [
    'ファイルまたはフォルダーが見つかりません。名前と場所を確かめてください。',
    'There is no such file or folder. Check its name, or where its link leads.',
  ],
  'file-unreadable': ({ cause }: { cause: string }) => [
    `ファイルを開けません（${cause}）。アクセス権を確かめ、使用中のアプリがあれば閉じてください。`,
    `It could not be opened (${cause}). Check its permissions and close any program that is using it.`,
  ],
  'file-name-garbled': [
    'ファイル名が文字化けしていて開けません。名前を付け直してください。',
    'Its name is garbled, as after unpacking a Windows archive. Rename it.',
  ],
  'file-special': [
    '通常のファイルではありません。保存されたファイルを指定してください。',
    'This is not an ordinary file. Name a saved file.',
  ],
  'file-unsupported': ({ use }: { use: string[] }) => [
    `この形式は読めません。${use.map((extension) => `.${extension}`).join('、')} で保存し直してください。`,
    `This kind of file cannot be read. Save it as ${use.map((extension) => `.${extension}`).join(', ')}.`,
  ],
  'file-empty': [
    '本文がありません。記事を保存し直すか、ファイルを取り除いてください。',
    'The file holds no text. Save the article again, or remove the file.',
  ],
  'page-empty': [
    'ページに記事の本文がありません。ブラウザーで「ウェブページ、完全」として保存し直してください。',
    'The page holds no article text. Save it from the browser as a complete page.',
  ],
  'file-binary': [
    'テキストではないデータです。拡張子を確かめるか、テキストとして保存し直してください。',
    'The file holds binary data. Check its extension, or save it again as plain text.',
  ],
  'file-garbled': [
    '文字化けしているか、複数の文字コードが混ざっています。UTF-8 で保存し直してください。',
    'The text is garbled, or mixes encodings. Save it again as UTF-8.',
  ],
  'file-damaged': ({ format }: { format: NamedFormat }) => [
    `ファイルが壊れているか、中身が「${FORMAT_NAMES[format][0]}」ではありません。入手または保存し直してください。`,
    `The file is damaged or is not ${FORMAT_NAMES[format][1]}. Download or save it again.`,
  ],
  'file-protected': [
    'パスワードで保護されています。保護を外したコピーを保存してください。',
    'The file is protected by a password. Save a copy without one.',
  ],
  'file-protected-or-old': [
    'パスワード付きか、古い Office の形式です。パスワードなしの現在の形式で保存し直してください。',
    'The file has a password or is in an old Office format. Save it in the current format, with no password.',
  ],
  'file-scanned': [
    '文字を取り出せない PDF です。先に文字認識（OCR）をかけてください。',
    'The PDF is a scan, or its text cannot be copied. Run text recognition (OCR) on it first.',
  ],
  'file-too-large': ({ measure, limit }: { measure: LimitedQuantity; limit: number }) => {
    const [japanese, english] = EXCESSES[measure](limit);
    return [
      `${japanese}ファイルを分けるか、記事の本文だけを保存してください。`,
      `${english} Split it into smaller files, or save only the article's text.`,
    ];
  },
  'file-too-deep': ({ limit }: { limit: number }) => [
    `文書の入れ子が ${limit} 段を超えています。本文をテキストとして保存してください。`,
    `Its markup is nested more than ${limit} deep. Save the article as plain text.`,
  ],
  'folder-too-deep': ({ limit }: { limit: number }) => [
    `フォルダーの階層が ${limit} 段を超えています。このフォルダーを直接開いてください。`,
    `Folders are nested more than ${limit} deep. Open this one directly.`,
  ],
  'archive-too-deep': ({ limit }: { limit: number }) => [
    `ZIP や添付ファイルの入れ子が ${limit} 段を超えています。中のファイルを取り出してから読み込んでください。`,
    `Archives and attachments are nested more than ${limit} deep. Take the files out first.`,
  ],
  'archive-protected': [
    'パスワード付きの ZIP です。パスワードを入れて展開し、中のファイルを読み込んでください。',
    'The archive is protected by a password. Unpack it first, and open the files that it holds.',
  ],
  'mail-rich-text': [
    'メールの本文がリッチテキスト形式だけで保存されています。Outlook でテキストか HTML として保存し直してください。',
    'The body of the mail is in rich text only. Save it from Outlook as text or HTML.',
  ],
  'table-empty': [
    '表に記事の行がありません。列名の下に記事を入力してください。',
    'The table has no rows of articles. Add them under its header.',
  ],
  'table-no-header': [
    '列名の行がありません。「日付」「見出し」「本文」などの行を加えてください。',
    'The table has no row of column names. Add one, such as 日付, 見出し, 本文.',
  ],
  'table-body-column': (problem: BodyColumnProblem) => {
    const [japanese, english] = bodyColumnCause(problem);
    const names = problem.columns.slice(0, 12).map((name) => name.slice(0, 30));
    return [
      `${japanese}本文の列を選ぶか、列名を「本文」にしてください。列: ${names.join('、')}`,
      `${english} Choose the body column, or name it 本文 or body. Columns: "${names.join('", "')}".`,
    ];
  },
  'table-damaged': (place: RowOfSheet) =>
    inRow(place, [
      '引用符（"）が閉じていません。Excel で表を保存し直してください。',
      'A quotation mark is not closed or not doubled. Save the table again from Excel.',
    ]),
  'table-row-too-wide': (place: RowOfSheet) =>
    inRow(place, [
      'セルが列名より多くあります。区切り文字を含む文章は引用符（"）で囲んでください。',
      'It has more cells than the header. Put a text that holds the separator in quotation marks.',
    ]),
  'table-row-too-long': ({ limit, ...place }: RowOfSheet & { limit: number }) =>
    inRow(place, EXCESSES.characters(limit)),
  'table-row-empty': (place: RowOfSheet) =>
    inRow(place, ['本文がありません。入力するか、行を削除してください。', 'It has no text. Fill it in or remove it.']),
  'table-date': ({ cell, isAmbiguous, ...place }: RowOfSheet & { cell: string; isAmbiguous: boolean }) =>
    inRow(place, [
      `「${cell}」は${isAmbiguous ? '月と日のどちらが先か分かりません' : '年月日として読めません'}。` +
        '2024/3/1 のように書くか、空欄にしてください。',
      `"${cell}" ${isAmbiguous ? 'could have the day or the month first' : 'is not a whole date'}. ` +
        'Write it as 2024/3/1, or leave it empty.',
    ]),
  'table-line-not-json': ({ line }: { line: number }) => [
    `${line} 行目が JSON オブジェクトでないか、長すぎます。1 行に 1 記事を書いてください。`,
    `Line ${line} is not a JSON object, or is too long. Write one article a line.`,
  ],
} satisfies MessageTable;

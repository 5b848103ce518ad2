import { type MessageTable, withCommas } from './message.ts';

export const EXPORT_MESSAGES = {
  'export-too-large': ({ limit }: { limit: number }) => [
    `Excel のシートに入るのは${withCommas(limit)}行までです。絞り込むか、CSV で書き出してください。`,
    `An Excel sheet holds ${withCommas(limit)} rows at most. Narrow the filter, or export CSV.`,
  ],
  'no-browser': [
    'PDF を作るには Edge、Chrome、Chromium のどれかが必要です。HTML で書き出して、ブラウザーから印刷してください。',
    'A PDF needs Edge, Chrome or Chromium on this computer. Write the page as HTML, and print it from a browser.',
  ],
  'print-failed': ({ browser }: { browser: string }) => [
    `${browser} で PDF を作れませんでした。HTML で書き出して、ブラウザーから印刷してください。`,
    `${browser} could not make the PDF. Write the page as HTML, and print it from a browser.`,
  ],
} satisfies MessageTable;

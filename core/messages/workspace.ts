import type { AtPath, MessageTable } from './message.ts';

export const WORKSPACE_MESSAGES = {
  'not-a-workspace': ({ path }: AtPath) => [
    `${path} は Hatsubai のワークスペースでないか、先頭が壊れています。.hatsubai ファイルを選んでください。`,
    `${path} is not a Hatsubai workspace, or its beginning is damaged. Choose a .hatsubai file.`,
  ],
  'workspace-not-found': ({ path }: AtPath) => [
    `ワークスペース ${path} が見つかりません。名前と場所を確かめてください。`,
    `There is no workspace at ${path}.`,
  ],
  'workspace-closed': [
    'ワークスペースが開かれていません。開き直してください。',
    'No workspace is open. Open it again.',
  ],
  'workspace-exists': ({ path }: AtPath) => [
    `${path} はすでにあります。それを開くか、別の名前を付けてください。`,
    `${path} already exists. Open it, or choose another name.`,
  ],
  'workspace-in-use': ({ path }: AtPath) => [
    `${path} は別のウィンドウかプログラムで開かれています。先にそちらを閉じてください。`,
    `${path} is open in another window or program. Close it there first.`,
  ],
  'workspace-damaged': [
    'ワークスペースのファイルが壊れています。このファイルは残したまま、最新のバックアップを開いてください。',
    'The workspace file is damaged. Keep it, and open its latest backup instead.',
  ],
  'workspace-newer': ({ format }: { format: number }) => [
    `新しい版の Hatsubai で保存されたワークスペースです（形式 ${format}）。Hatsubai を更新してください。`,
    `This workspace was saved by a newer Hatsubai (format ${format}). Update Hatsubai to open it.`,
  ],
  'workspace-moved': ({ path }: AtPath) => [
    `開いている間に ${path} が移動、名前の変更、または削除されたため、この操作はできませんでした。` +
      'これまでの作業はそのファイルに入っています。新しい場所から開き直すか、元に戻してください。' +
      '削除した場合は、閉じる前にバックアップを保存してください。',
    `${path} was moved, renamed or deleted while it was open, so this was not done. Earlier work is in that file: ` +
      'open it where it is now, or put it back. If it was deleted, save a backup before closing.',
  ],
  'sqlite-missing': [
    'この版の Node.js 用の SQLite がありません。Node.js 22 以降で Hatsubai をインストールし直してください。',
    'SQLite is not built for this version of Node. Use Node 22 or later, or install Hatsubai again with its install scripts allowed.',
  ],
  'article-not-found': [
    'この記事はもうワークスペースにありません。一覧から選び直してください。',
    'That article is no longer in the workspace.',
  ],
  'job-not-found': ['この処理はすでに終わっています。', 'There is no such job.'],
  'job-unfinished': ({ kind, done, total }: { kind: string; done: number; total: number }) =>
    kind === 'import'
      ? [
          `記事の取り込みが終わっていません${total > 0 ? `（${total}ファイル中${done}）` : ''}。中止しても取り込み済みの記事は残り、同じ場所をもう一度取り込むと残りが加わります。`,
          `The import has not finished${total > 0 ? ` (${done} of ${total} files)` : ''}. What it has read is kept, and importing the same place again adds the rest.`,
        ]
      : [
          `${{ training: '学習', evaluation: '評価' }[kind] ?? '書き出し'}が終わっていません。中止すると、結果は残りません。`,
          `The ${kind} has not finished. Stopping it leaves no result.`,
        ],
  'file-crashed-reader': [
    'このファイルの読み込み中に処理が止まりました。大きすぎるか、壊れている可能性があります。',
    'Reading this file stopped the thread that was reading it. It may be too large or damaged.',
  ],
  'text-empty': ['記事の本文を貼り付けてください。', 'Paste the text of an article.'],
} satisfies MessageTable;

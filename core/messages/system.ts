import type { MessageTable } from './message.ts';

export const SYSTEM_MESSAGES = {
  internal: ({ detail }: { detail: string }) => [
    `予期しない問題が起きました。保存済みの内容は無事です。もう一度お試しください。（技術情報: ${detail}）`,
    detail,
  ],
  cancelled: ['中止しました。', 'Cancelled.'],
  'worker-crashed': ({ detail }: { detail: string }) => [
    '処理が途中で止まりました。保存済みの内容は無事です。もう一度お試しください。',
    `A background thread stopped (${detail}). Nothing saved was lost; try again.`,
  ],

  /** `detail` is for whoever wrote the calling program. */
  'bad-request': ({ detail }: { detail: string }) => ['入力した値を使えません。内容を確かめてください。', detail],
  unauthorised: [
    'このアドレスでは開けません。hatsubai serve が表示したアドレスを、最後まで含めて開いてください。',
    'This address does not open the workspace. Open the whole address that hatsubai serve printed.',
  ],
  disconnected: [
    'Hatsubai との接続が切れました。hatsubai serve を起動し直し、表示されたアドレスを開いてください。',
    'The connection to Hatsubai is lost. Start hatsubai serve again and open the address that it prints.',
  ],
} satisfies MessageTable;

import { attempt, notify } from '../app/notices.svelte.ts';
import { api, host } from '../engine/api.ts';
import { common } from '../language/common.ts';
import { translated } from '../language/translated.ts';
import { withPaths, withSavePath } from './pickers.ts';

export const fileCommandNames = translated({
  create: ['新しいワークスペース…', 'New workspace…'],
  open: ['ワークスペースを開く…', 'Open a workspace…'],
  backUp: ['今すぐバックアップ', 'Back up now'],
});

export const newWorkspace = (): Promise<void> =>
  withSavePath('workspace.hatsubai', (path) => host.newWorkspace({ path }));

export function openWorkspace(path?: string): Promise<void> {
  if (path) return attempt(() => host.openWorkspace({ path }));
  return withPaths({ kind: 'files', extensions: ['hatsubai'] }, ([chosen]) => host.openWorkspace({ path: chosen }));
}

export const backUp = (path?: string): Promise<void> =>
  attempt(async () => notify(common.saved((await api.backup({ path })).path)));

import { attempt } from '../app/notices.svelte.ts';
import { ask } from '../controls/dialogs.ts';
import { api } from '../engine/api.ts';
import { translated } from '../language/translated.ts';
import { withPaths } from './pickers.ts';
import RefusalsDialog from './RefusalsDialog.svelte';

export const importNames = translated({
  folder: ['フォルダーを選ぶ…', 'Choose a folder…'],
  files: ['ファイルを選ぶ…', 'Choose files…'],
  samples: ['サンプル記事で試す', 'Try the sample articles'],
});

const importPaths = (paths: string[]): Promise<unknown> => api.importPaths({ paths });

export const importFolder = (): Promise<void> => withPaths({ kind: 'folder', multiple: true }, importPaths);
export const importFiles = (): Promise<void> => withPaths({ kind: 'files', multiple: true }, importPaths);
export const importSamples = (): Promise<unknown> => attempt(() => api.importSamples());
export const showRefusals = (): void => void ask(RefusalsDialog, {});

import type { ReleaseRow } from '../../core/workspace/api/index.ts';
import { undoable } from '../app/history.ts';
import { attempt } from '../app/notices.svelte.ts';
import { askName } from '../controls/dialogs.ts';
import { api, inTurn } from '../engine/api.ts';
import { common, slotName } from '../language/common.ts';
import { count, plural } from '../language/format.ts';
import { translated } from '../language/translated.ts';
import { drawnEditsSaved, drawUntilLoaded } from './drawnEdits.svelte.ts';
import type { TableEdit } from './editedRow.ts';
import { pickCategory } from './pickCategory.ts';
import { focusTable, releases } from './releases.svelte.ts';

const t = translated({
  setValue: (n: number) => [`${count(n)}行の値を変更しました。`, `Changed ${plural(n, 'row')}.`],
  clearValue: (n: number) => [`${count(n)}行の値を空欄にしました。`, `Cleared the value in ${plural(n, 'row')}.`],
  setCategory: (n: number) => [`${count(n)}行のカテゴリを設定しました。`, `Set the category of ${plural(n, 'row')}.`],
  confirmRows: (n: number) => [`${count(n)}行を確認済みにしました。`, `Confirmed ${plural(n, 'row')}.`],
  excludeRows: (n: number) => [`${count(n)}行を除外しました。`, `Excluded ${plural(n, 'row')}.`],
  categoryOf: (n: number) => [`${count(n)}行のカテゴリを設定`, `Set the category of ${plural(n, 'row')}`],
  slotOf: (slot: string, n: number) => [`${count(n)}行の${slot}を設定`, `${slot} of ${plural(n, 'row')}`],
  merged: ['1つの発売情報に統合しました。', 'Merged into one release.'],
  dismissed: ['別の製品として扱います。', 'Kept as different products.'],
});

/** Rows that were edited together are no longer marked. Gives true, which `attempt` turns to undefined on a failure. */
export async function editRows(
  keys: string[],
  edit: TableEdit,
  { by = releases.by, row = releases.current?.row } = {},
): Promise<true> {
  // This edit was made on the strength of those that are drawn, so it is dropped if one of them fails.
  const earlier = drawnEditsSaved();
  const save = (): Promise<void> => earlier.then(() => api.editRows({ by, keys, edit }));
  // Its failure is handled once this edit's turn has come.
  earlier.catch(() => undefined);
  // A change to one row is plain to see, and a notice would cover the next rows.
  const isPlain = keys.length === 1 && edit.kind !== 'excludeRows';
  const saving = isPlain ? inTurn(save) : undoable(save, () => t[edit.kind](keys.length));
  await drawUntilLoaded({ by, keys: new Set(keys), edit, saving });
  const isCorrection = edit.kind !== 'confirmRows' && keys.length === 1 && keys[0] === row?.key;
  releases.corrected = isCorrection ? row : undefined;
  for (const key of keys) releases.marked.delete(key);
  // Templates are keyed by their position, which a removal shifts.
  if (by === 'template' && edit.kind === 'excludeRows') releases.marked.clear();
  return true;
}

/** Hands the focus back first, so that the table's keys go on working. */
export function actFromPane(act: () => Promise<unknown>): void {
  focusTable();
  void attempt(act);
}

export function setValue(keys: string[], slot: string, text: string): Promise<true> {
  return editRows(keys, text ? { kind: 'setValue', slot, text } : { kind: 'clearValue', slot });
}

export function askValue(keys: string[], slot: string): Promise<unknown> {
  return askName(t.slotOf(slotName(slot), keys.length), '', (text) => setValue(keys, slot, text));
}

export async function askCategory(keys: string[]): Promise<void> {
  const chosen = await pickCategory(t.categoryOf(keys.length), common.set);
  if (chosen) await attempt(() => editRows(keys, { kind: 'setCategory', category: chosen.id, path: chosen.path }));
}

export async function merge(releaseIds: string[]): Promise<void> {
  await undoable(
    () => api.mergeReleases({ releaseIds }),
    () => t.merged,
  );
  if (releases.by === 'release') for (const id of releaseIds) releases.marked.delete(id);
}

export function answerSuggestion(row: ReleaseRow, other: ReleaseRow, isSame: boolean): Promise<void> {
  const releaseIds: [string, string] = [row.releaseId, other.releaseId];
  return attempt(async () => {
    if (isSame) return merge(releaseIds);
    await undoable(
      () => api.dismissSuggestion({ releaseIds }),
      () => t.dismissed,
    );
  });
}

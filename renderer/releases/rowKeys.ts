import { attempt } from '../app/notices.svelte.ts';
import { type Bindings, withoutRepeat } from '../controls/keys.ts';
import { api } from '../engine/api.ts';
import { CATEGORY, isSlot, MEMO, type TableColumn } from './columns.ts';
import { hasOutdatedKeys } from './drawnEdits.svelte.ts';
import { answerSuggestion, askCategory, editRows, setValue } from './edits.ts';
import { openSentence, releases } from './releases.svelte.ts';

/** The marked rows, or else the current one. */
function chosenKeys(): string[] {
  if (releases.marked.size > 0) return [...releases.marked];
  return releases.current ? [releases.current.row.key] : [];
}

const focusMemo = (): void => document.querySelector<HTMLElement>('aside textarea')?.focus();

export function editCell(): void {
  const { current, column } = releases;
  if (!current) return;
  if (column === CATEGORY) void askCategory([current.row.key]);
  else if (column === MEMO) focusMemo();
  else if (isSlot(column)) releases.typing = { slot: column, place: 'table' };
}

export async function markAll(): Promise<void> {
  for (const key of (await attempt(() => api.listReleaseKeys(releases.query))) ?? []) releases.marked.add(key);
}

async function answerFirstSuggestion(isSame: boolean): Promise<void> {
  if (!releases.current?.row.suggestions) return;
  const { release, suggestions } = await api.getRelease({ by: releases.by, key: releases.current.row.key });
  if (suggestions.length > 0) await answerSuggestion(release, suggestions[0], isSame);
}

const once = (act: () => Promise<unknown>): Bindings[string] => withoutRepeat(() => attempt(act));

export function rowKeys(columns: () => TableColumn[], goToNext: () => Promise<void>): Bindings {
  const moveColumn = (step: number) => (): void => {
    const at = columns().findIndex(({ id }) => id === releases.column);
    releases.column = columns()[at + step]?.id ?? releases.column;
  };
  const editAndGoOn = (kind: 'confirmRows' | 'excludeRows') => async (): Promise<void> => {
    const keys = chosenKeys();
    // A value that was refused is still in its field, and the old one must not be confirmed behind it.
    if (keys.length === 0 || releases.typing || hasOutdatedKeys()) return;
    const row = releases.current?.row;
    // The move comes first, while the row still has its place.
    await Promise.all([releases.marked.size === 0 && goToNext(), editRows(keys, { kind }, { row })]);
  };
  const clearCell = async (): Promise<unknown> =>
    releases.current && isSlot(releases.column) && setValue([releases.current.row.key], releases.column, '');
  return {
    Enter: () => releases.current && openSentence(releases.current.row),
    ' ': () => releases.current && releases.toggleMark(releases.current.row.key),
    'Mod+a': markAll,
    Escape: () => (releases.marked.size > 0 ? releases.marked.clear() : (releases.current = undefined)),
    ArrowLeft: moveColumn(-1),
    ArrowRight: moveColumn(1),
    F2: editCell,
    i: editCell,
    Delete: once(clearCell),
    c: once(editAndGoOn('confirmRows')),
    x: once(editAndGoOn('excludeRows')),
    g: () => chosenKeys().length > 0 && askCategory(chosenKeys()),
    m: focusMemo,
    y: once(() => answerFirstSuggestion(true)),
    n: once(() => answerFirstSuggestion(false)),
  };
}

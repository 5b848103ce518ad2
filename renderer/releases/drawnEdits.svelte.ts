// An edit is drawn over the loaded rows at once, since saving it takes longer the more articles report the row.
import { untrack } from 'svelte';
import type { Page, ReleaseQuery, ReleaseRow } from '../../core/workspace/api/index.ts';
import { api } from '../engine/api.ts';
import { editedRow, type TableEdit } from './editedRow.ts';

interface DrawnEdit {
  serial: number;
  by: ReleaseQuery['by'];
  keys: Set<string>;
  edit: TableEdit;
  saving: Promise<unknown>;
}

/** Far more than can be made between two loads. */
const EDITS_KEPT = 50;

let edits = $state.raw<DrawnEdit[]>([]);
let lastSerial = 0;
let lastLoadedSerial = 0;

/** If saving fails, the rows are put back as they were. */
export async function drawUntilLoaded(edit: Omit<DrawnEdit, 'serial'>): Promise<void> {
  const drawn = { ...edit, serial: ++lastSerial };
  edits = [...edits, drawn].slice(-EDITS_KEPT);
  try {
    await drawn.saving;
  } catch (error) {
    edits = edits.filter((other) => other !== drawn);
    throw error;
  }
}

/** Fails if any edit that is drawn now does. */
export function drawnEditsSaved(): Promise<unknown> {
  return Promise.all(edits.map(({ saving }) => saving));
}

/** Templates are keyed by their position, so after one is excluded the loaded keys may mean other rows. */
export function hasOutdatedKeys(): boolean {
  return edits.some(
    ({ serial, by, edit }) => serial > lastLoadedSerial && by === 'template' && edit.kind === 'excludeRows',
  );
}

/** It waits for the edits made so far, so it holds just those. Later ones are drawn over it as they are made. */
export async function loadRows(query: ReleaseQuery & { offset: number; limit: number }): Promise<Page<ReleaseRow>> {
  const loadedSerial = lastSerial;
  await Promise.allSettled(untrack(() => edits).map(({ saving }) => saving));
  const page = await api.listReleases(query);
  lastLoadedSerial = loadedSerial;
  const rows = $derived(
    edits
      .filter(({ serial, by }) => serial > loadedSerial && by === query.by)
      .reduce(
        (drawn, { keys, edit }) =>
          drawn.flatMap((row) => (keys.has(row.key) ? (editedRow(row, edit, query.filter) ?? []) : row)),
        page.rows,
      ),
  );
  return {
    get rows() {
      return rows;
    },
    get total() {
      return page.total - (page.rows.length - rows.length);
    },
  };
}

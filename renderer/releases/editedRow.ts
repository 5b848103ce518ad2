// How a row looks between an edit and the table's next load.
import { ANCHOR_SLOT } from '../../core/extraction/templates/slots.ts';
import type { ReleaseFilter, ReleaseRow, RowEdit, TypeRef } from '../../core/workspace/api/index.ts';

/** A category comes with its path, by which a row names it. */
export type TableEdit =
  Exclude<RowEdit, { kind: 'setCategory' }> | (RowEdit & { kind: 'setCategory'; path: TypeRef[] });

/** Only the engine reads a date or price, so until it has, that stands as it was typed. */
function withValue(row: ReleaseRow, slot: string, text: string | undefined): ReleaseRow {
  const { [slot]: replaced, ...others } = row.fills;
  const checked = row.checked.filter((id) => id !== slot);
  return {
    ...row,
    fills: text ? { ...others, [slot]: { text, start: 0, end: 0 } } : others,
    checked: text ? [...checked, slot] : checked,
    changes: row.changes.filter((change) => change.slot !== slot),
    ...(slot === 'company' && { companies: text ? [text] : [] }),
  };
}

/** Nothing if the row leaves the table. */
export function editedRow(row: ReleaseRow, edit: TableEdit, filter: ReleaseFilter): ReleaseRow | undefined {
  switch (edit.kind) {
    case 'setValue':
      return withValue(row, edit.slot, edit.text);
    case 'clearValue':
      return edit.slot === ANCHOR_SLOT ? row : withValue(row, edit.slot, undefined);
    case 'setCategory': {
      const { path } = edit;
      return { ...row, category: path.length > 0 ? { ...path.at(-1)!, path, confidence: 1, checked: true } : null };
    }
    case 'confirmRows': {
      const { statuses = ['reviewed'], maxConfidence = 1, excludedBefore } = filter;
      if (!statuses.includes('reviewed') || maxConfidence < 1 || excludedBefore) return undefined;
      return { ...row, status: 'reviewed', confidence: 1, checked: Object.keys(row.fills), excludedBefore: false };
    }
    case 'excludeRows':
      return undefined;
  }
}

import { resolve } from 'node:path';
import { shippedHierarchy } from '../../core/hierarchy/shipped.ts';
import { formatHierarchy } from '../../core/hierarchy/text.ts';
import { counted, note, output, wrongCall } from '../terminal.ts';

export async function exportTypes({ workspace, out }: { workspace?: string; out?: string }): Promise<void> {
  if (workspace === undefined) return output(formatHierarchy(shippedHierarchy()), out);
  if (out === undefined) throw wrongCall('With --workspace, name the file to write with --out.');
  const { inWorkspace } = await import('../inWorkspace.ts');
  await inWorkspace(workspace, (opened) => opened.exportHierarchy({ path: resolve(out) }));
}

export async function importTypes(file: string, { workspace }: { workspace: string }): Promise<void> {
  const { inWorkspace, upToDate } = await import('../inWorkspace.ts');
  await inWorkspace(workspace, async (opened) => {
    const { types } = await opened.importHierarchy({ path: resolve(file) });
    note(`The hierarchy now has ${counted(types, 'type')}.`);
    await upToDate(opened);
  });
}

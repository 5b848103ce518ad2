import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { UserError } from '../../../errors.ts';
import { ANCHOR_SLOT, RELEASE_SLOTS } from '../../../extraction/templates/slots.ts';
import type { Template } from '../../../extraction/templates/template.ts';
import type { LabelledArticle } from '../labelled.ts';
import { recordOf } from '../labelSchema.ts';
import { LINK_TYPE, type Mark, markingOf, placedPart } from '../marks.ts';
import { BRAT_SOURCE_SUFFIX } from '../../formats.ts';
import { writeRefusal } from '../../replaceFile.ts';
import { scratchBeside } from '../../scratch.ts';
import { realPath } from '../../sameFile.ts';

export const ENCODED_SLOT = /^slot_((?:[\da-f]{2})+)$/;

/** brat allows only ASCII in the name of a type. */
function typeOfSlot(slot: string): string {
  return /^[A-Za-z][\w-]*$/.test(slot) && !ENCODED_SLOT.test(slot) ? slot : `slot_${Buffer.from(slot).toString('hex')}`;
}

function annotations(text: string, templates: Template[]): string {
  const { marks, links } = placedPart(markingOf(templates));
  const idOf = (mark: Mark): string => `T${marks.indexOf(mark) + 1}`;
  const codePoints = (offset: number): number => [...text.slice(0, offset)].length;
  const lines = marks.flatMap((mark, index) => {
    const { start, end, text: wording, ...details } = mark.fill;
    // A span may not hold a line break, so one that crosses lines goes in fragments.
    const fragments = [...wording.matchAll(/[^\r\n]+/g)];
    const offsets = fragments.map(
      (part) => `${codePoints(start + part.index)} ${codePoints(start + part.index + part[0].length)}`,
    );
    const bound = `${idOf(mark)}\t${typeOfSlot(mark.slot)} ${offsets.join(';')}\t${fragments.join(' ')}`;
    const note = JSON.stringify({ text: wording, ...details });
    return Object.keys(details).length === 0
      ? [bound]
      : [bound, `#${index + 1}\tAnnotatorNotes ${idOf(mark)}\t${note}`];
  });
  const relations = links.map(
    ([from, to], index) => `R${index + 1}\t${LINK_TYPE} Arg1:${idOf(from)} Arg2:${idOf(to)}\t`,
  );
  return [...lines, ...relations].map((line) => `${line}\n`).join('');
}

function writeConfiguration(folder: string, slots: string[]): void {
  const types = slots.map(typeOfSlot);
  const sections = [
    '[entities]',
    ...types,
    '[relations]',
    `${LINK_TYPE}\tArg1:<ENTITY>, Arg2:${ANCHOR_SLOT}`,
    '<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>',
    '[events]',
    '[attributes]',
    '',
  ];
  writeFileSync(join(folder, 'annotation.conf'), sections.join('\n'));
  const labels = slots.map((slot, index) => `${types[index]} | ${slot.replace(/[\s|]+/g, ' ')}`);
  writeFileSync(join(folder, 'visual.conf'), ['[labels]', ...labels, '[drawing]', ''].join('\n'));
}

/** The folder appears whole or not at all. One that holds files is refused: they may be someone's annotations. */
export async function writeBrat(path: string, articles: AsyncIterable<LabelledArticle>): Promise<void> {
  const folder = realPath(path);
  const scratch = scratchBeside(folder);
  try {
    if (existsSync(folder) && readdirSync(folder).some((name) => name !== '.DS_Store')) {
      throw new UserError('folder-not-empty', { path });
    }
    mkdirSync(scratch);
    const slots = new Set(RELEASE_SLOTS.map((slot) => slot.id));
    let number = 0;
    for await (const labelled of articles) {
      const { text } = labelled.article;
      const record = recordOf(labelled);
      const name = [...parse(labelled.file).name.replace(/[^\p{L}\p{N}-]+/gu, '_')].slice(0, 50).join('');
      const stem = join(scratch, `${String(++number).padStart(5, '0')}-${name}`);
      writeFileSync(`${stem}.txt`, text);
      writeFileSync(`${stem}.ann`, annotations(text, record.templates));
      writeFileSync(stem + BRAT_SOURCE_SUFFIX, `${JSON.stringify(record)}\n`);
      for (const slot of record.templates.flatMap(Object.keys)) slots.add(slot);
      await setImmediate();
    }
    writeConfiguration(scratch, [...slots]);
    if (existsSync(folder)) {
      rmSync(join(folder, '.DS_Store'), { force: true });
      rmdirSync(folder);
    }
    renameSync(scratch, folder);
  } catch (error) {
    if (existsSync(scratch)) rmSync(scratch, { recursive: true });
    throw writeRefusal(error, path);
  }
}

import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { readText } from '../../../articles/bytes.ts';
import { jsonLines } from '../../../articles/formats/jsonLines.ts';
import { LIMITS } from '../../../articles/limits.ts';
import { findFiles } from '../../../articles/walk.ts';
import { UserError, failedWith } from '../../../errors.ts';
import { ANCHOR_SLOT, type Slot } from '../../../extraction/templates/slots.ts';
import { invalidLabels, type LabelEntry, type RefusedEntry } from '../labelled.ts';
import { fillDetails, recordFields, templatesSchema, validatedLines } from '../labelSchema.ts';
import { type Mark, type Marking, MOST_MARKS, placedPart, withOnly } from '../marks.ts';
import { revisedTemplates } from '../revisedMarks.ts';
import { slotIdOf, withDeclared } from '../slotNames.ts';
import { ENCODED_SLOT } from './writeBrat.ts';
import { BRAT_FILE, BRAT_SOURCE_SUFFIX } from '../../formats.ts';

const TEXT_BOUND = /^(T\S+)\t(\S+) (\d+) (?:\d+;\d+ )*(\d+)\t(.*)$/s;
const RELATION = /^R\S*\t\S+ [^\s:]+:(\S+) [^\s:]+:(\S+)/;
const EVENT = /^E\S*\t[^\s:]+:(\S+)((?: [^\s:]+:\S+)*)/;
const NOTE = /^#\S*\tAnnotatorNotes (T\S+)\t(.*)$/s;
/** Attributes, normalisations, equivalences and other notes, none of which a template has a place for. */
const OTHER = /^[AMN#*]\S*\t|^\s*$/;

const sourceSchema = z.object({ ...recordFields, templates: templatesSchema.default([]) });

/** An empty .ann file is an article with no release. */
function readAnnotations(path: string): string {
  try {
    return readText(path, LIMITS.documentBytes);
  } catch (error) {
    if (failedWith(error, 'file-empty')) return '';
    throw error;
  }
}

function markingOfFile(source: string, text: string, file: string, slots: readonly Slot[]): Marking {
  const unitAt = [0];
  for (const character of text) unitAt.push(unitAt[unitAt.length - 1] + character.length);
  const lines = source.split(/\r\n?|\n/).map((line, index) => ({ line, place: { file, line: index + 1 } }));
  if (lines.length > MOST_MARKS * 3) throw invalidLabels({ file }, 'too-many-labels', MOST_MARKS);
  const marks = new Map<string, Mark>();
  for (const { line, place } of lines.filter(({ line }) => line.startsWith('T'))) {
    const [, id, type, from, to, written] = TEXT_BOUND.exec(line) ?? [];
    if (id === undefined || Number(from) >= Number(to)) throw invalidLabels(place, 'brat-line');
    const [start, end] = [from, to].map((offset) => unitAt[Math.min(Number(offset), unitAt.length - 1)]);
    const found = text.slice(start, end);
    const encoded = ENCODED_SLOT.exec(type)?.[1];
    // If the offsets have drifted, as when line ends were converted, the wording is looked for later.
    const wording = found.replace(/\s/g, '') === written.replace(/\s/g, '') ? found : written;
    marks.set(id, {
      slot: slotIdOf(encoded ? Buffer.from(encoded, 'hex').toString() : type, slots),
      fill: { text: wording, start, end },
    });
  }
  const links: Marking['links'] = [];
  const triggers = new Set<Mark>();
  for (const { line, place } of lines.filter(({ line }) => !line.startsWith('T'))) {
    const markWithId = (id: string): Mark => {
      const mark = marks.get(id);
      if (!mark) throw invalidLabels(place, 'no-such-label', id);
      return mark;
    };
    const [relation, event, note] = [RELATION, EVENT, NOTE].map((pattern) => pattern.exec(line));
    if (relation) {
      links.push([markWithId(relation[1]), markWithId(relation[2])]);
    } else if (event) {
      const trigger = markWithId(event[1]);
      const members = [trigger, ...[...event[2].matchAll(/:(T\S+)/g)].map(([, id]) => markWithId(id))];
      if (trigger.slot !== ANCHOR_SLOT) triggers.add(trigger);
      for (const product of members.filter(({ slot }) => slot === ANCHOR_SLOT)) {
        for (const member of members) if (member.slot !== product.slot) links.push([member, product]);
      }
    } else if (note) {
      const { fill } = markWithId(note[1]);
      const [first] = jsonLines(note[2]);
      // A note stays behind when its span is moved, and then describes another wording.
      if (first?.record?.text === fill.text) Object.assign(fill, fillDetails.safeParse(first.record).data);
    } else if (!OTHER.test(line)) {
      throw invalidLabels(place, 'brat-line');
    }
  }
  return withOnly({ marks: [...marks.values()], links }, (mark) => !triggers.has(mark));
}

/** `stem` and `name` are the .txt file's path and its name in the folder, without the extension. */
function entryOf(stem: string, name: string, extension: string, slots: readonly Slot[]): LabelEntry | RefusedEntry {
  const place = { file: `${name}.ann` };
  let text, annotations, source;
  try {
    text = readText(stem + extension, LIMITS.documentBytes);
    annotations = readAnnotations(`${stem}.ann`);
    source = existsSync(stem + BRAT_SOURCE_SUFFIX) ? readText(stem + BRAT_SOURCE_SUFFIX, LIMITS.documentBytes) : '{}';
  } catch (refusal) {
    if (refusal instanceof UserError) return { place: { file: name }, refusal };
    throw refusal;
  }
  const [{ templates, ...record }] = validatedLines(source, name + BRAT_SOURCE_SUFFIX, sourceSchema);
  const marking = markingOfFile(annotations, text, place.file, withDeclared(slots, record.slots));
  return {
    file: name + extension,
    ...record,
    place,
    text,
    templatesIn: (_, report) => revisedTemplates(templates, placedPart, marking, text, report),
  };
}

/** `path` is a folder of .txt files with their .ann files, or one of those files. */
export function bratEntries(path: string, slots: readonly Slot[]): (LabelEntry | RefusedEntry)[] {
  const isMember = BRAT_FILE.test(path) && statSync(path, { throwIfNoEntry: false })?.isFile();
  const folder = isMember ? dirname(path) : path;
  const entries = [...findFiles([folder])].flatMap((found) => {
    if (found.refusal && found.path === folder && !existsSync(folder)) throw found.refusal;
    const extension = /\.txt$/i.exec(found.path)?.[0];
    if (!extension) return [];
    const [stem, name] = [found.path, found.name].map((each) => each.slice(0, -extension.length));
    return existsSync(`${stem}.ann`) ? [entryOf(stem, name, extension, slots)] : [];
  });
  if (entries.length === 0) throw invalidLabels({ file: folder }, 'no-brat-files');
  return entries;
}

import { UserError } from '../errors.ts';
import { MAX_LEVELS } from './check.ts';
import { foldWord, Hierarchy, type TypeId, type TypeRecord } from './hierarchy.ts';
import { freshTypeId } from './ids.ts';
import { readLine, type TypeLine, writeLine } from './line.ts';

interface Placed {
  record: TypeRecord;
  level: number;
  lineNumber: number;
}

/** Room for every shipped word on one line, several times over. */
const LONGEST_LINE = 1_000_000;

function refuse(line: Pick<TypeLine, 'number'>, cause: string): never {
  throw new UserError('hierarchy-text', `Line ${line.number}: ${cause}`);
}

function readLines(text: string): TypeLine[] {
  const lines = text.split(/\r\n?|\n/).map((line, index) => {
    if (line.length > LONGEST_LINE) refuse({ number: index + 1 }, 'it is longer than a million characters.');
    return readLine(line, index + 1);
  });
  return lines.filter((line) => line !== undefined);
}

/** Gives each line without an id that of the known type of the same name, or else a new one. */
function supplyIds(lines: TypeLine[], known: Hierarchy | undefined): void {
  if (lines.every((line) => line.id)) return;
  const taken = new Set(lines.map((line) => line.id));
  const idOfName = new Map(known?.records.map(({ name, id }) => [foldWord(name), id]));
  for (const line of lines) {
    if (line.id) continue;
    const id = idOfName.get(foldWord(line.name));
    line.id = id && !taken.has(id) ? id : freshTypeId(line.name, (fresh) => taken.has(fresh) || !!known?.has(fresh));
    taken.add(line.id);
  }
}

/** Builds the tree line by line, holding the chain of types that the next line may hang under. */
class Outline {
  readonly types = new Map<TypeId, Placed>();
  readonly #lineOfName = new Map<string, number>();
  #open: { indent: number; type: Placed }[] = [];

  reopen(line: TypeLine): void {
    if (line.indent > 0) refuse(line, `#${line.id} has no name. To reopen a type, write its id at the left margin.`);
    const type = this.types.get(line.id!) ?? refuse(line, `no earlier line defines #${line.id}.`);
    for (const word of line.words) type.record.words.push(word);
    this.#open = [{ indent: 0, type }];
  }

  define(line: TypeLine): void {
    const id = line.id!;
    const nameKey = foldWord(line.name);
    const sameName = this.#lineOfName.get(nameKey);
    if (sameName) refuse(line, `the name 「${line.name}」 is already used on line ${sameName}.`);
    const sameId = this.types.get(id);
    if (sameId) refuse(line, `the id #${id} is already used on line ${sameId.lineNumber}.`);
    const parent = this.#parentOf(line);
    const level = (parent?.level ?? 0) + 1;
    if (level > MAX_LEVELS) refuse(line, `「${line.name}」 lies deeper than the limit of ${MAX_LEVELS} levels.`);
    const record = { id, name: line.name, parent: parent?.record.id ?? null, words: line.words };
    const type = { record, level, lineNumber: line.number };
    this.types.set(id, type);
    this.#lineOfName.set(nameKey, line.number);
    this.#open.push({ indent: line.indent, type });
  }

  #parentOf(line: TypeLine): Placed | undefined {
    let closed;
    while ((this.#open.at(-1)?.indent ?? -1) >= line.indent) closed = this.#open.pop();
    const parent = this.#open.at(-1)?.type;
    if (!parent && this.types.size > 0)
      refuse(line, `「${line.name}」 would be a second root. Indent it under a type.`);
    if (closed && closed.indent !== line.indent)
      refuse(line, `the indent of 「${line.name}」 matches no line above it.`);
    return parent;
  }
}

/** Reads the indented text form. Lines without an id take that of the same name in `known`. */
export function parseHierarchy(text: string, known?: Hierarchy): Hierarchy {
  const lines = readLines(text);
  if (lines.length === 0) throw new UserError('hierarchy-text', 'The text holds no types.');
  const nameless = lines.find((line) => !line.name && !line.id);
  if (nameless) refuse(nameless, 'the type has no name.');
  supplyIds(lines, known);
  const outline = new Outline();
  for (const line of lines) {
    if (line.name) outline.define(line);
    else outline.reopen(line);
  }
  return new Hierarchy(Array.from(outline.types.values(), (type) => type.record));
}

export function formatHierarchy(hierarchy: Hierarchy): string {
  return hierarchy.records.map((record) => `${writeLine(record, hierarchy.depth(record.id))}\n`).join('');
}

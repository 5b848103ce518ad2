// The options that several commands share, each declared once.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { LEARNERS } from '../../core/extraction/learners.ts';
import { type Slot, SLOT_KINDS } from '../../core/extraction/templates/slots.ts';
import { EXPORT_FORMATS, LABEL_FORMATS } from '../../core/exchange/formats.ts';

/** Digits typed in full width count too. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(/^\d+$/.exec(text.normalize('NFKC'))?.[0]);
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function share(text: string): number {
  const plain = text.normalize('NFKC');
  const value = plain.endsWith('%') ? Number(plain.slice(0, -1)) / 100 : Number(plain);
  if (value > 0 && value < 1) return value;
  throw new InvalidArgumentError('Give a share between 0 and 1, such as 0.2 or 20%.');
}

function addSlot(text: string, earlier: Slot[] = []): Slot[] {
  const [id, given = 'text', ...rest] = text.split(/[:：]/).map((part) => part.trim());
  const kind = SLOT_KINDS.find((each) => each === given);
  if (!id || !kind || rest.length > 0) throw new InvalidArgumentError(`Give NAME or NAME:${SLOT_KINDS.join('|')}.`);
  return [...earlier, { id, kind }];
}

const STANDARD_OUTPUT = '-';

/** An unset variable in a script gives an empty name. */
function outputName(text: string): string {
  if (text !== '') return text;
  throw new InvalidArgumentError('Give a name.');
}

function outputPath(text: string): string {
  if (text !== STANDARD_OUTPUT) return outputName(text);
  throw new InvalidArgumentError('This command cannot write to standard output. Give a name.');
}

/** `--out -` is the same as no `--out`, so no command needs to know of it. */
export function dropStandardOutput(command: Command): void {
  if (command.getOptionValue('out') === STANDARD_OUTPUT) command.setOptionValue('out', undefined);
}

export const option = {
  model: (): Option => new Option('--model <file>', 'a model from `train` or the app (default: the starter model)'),
  learner: (help: string): Option => new Option('--learner <name>', help).choices(LEARNERS),
  types: (): Option => new Option('--types <file>', 'a hierarchy as from `types export` (default: the shipped one)'),
  jobs: (): Option =>
    new Option('-j, --jobs <n>', 'threads to use (default: one a core, up to 8)').argParser(wholeNumber(1, 256)),
  bodyColumn: (): Option => new Option('--body-column <name>', 'the column of a table that holds the articles'),
  /** For a command that prints unless it is given a file. */
  out: (): Option =>
    new Option('-o, --out <file>', 'write to this file, whole or not at all (default: -, standard output)').argParser(
      outputName,
    ),
  /** For a command that only writes files. */
  outFile: (help: string): Option => new Option('-o, --out <file>', help).argParser(outputPath),
  modelOut: (): Option => option.outFile('the model file to write').makeOptionMandatory(),
  tableFormat: (help: string): Option => new Option('--format <format>', help).choices(EXPORT_FORMATS),
  language: (): Option =>
    new Option('--language <code>', 'the language of column names').choices(['ja', 'en']).default('ja'),
  workspace: (help = 'the workspace'): Option => new Option('-w, --workspace <file>', help),
  articles: (): Option => new Option('--articles <dir>', 'the labelled articles, unless the labels hold their text'),
  labels: (): Option =>
    new Option(
      '--labels <path>',
      'JSON lines (ours or doccano), a brat folder, or a filled .csv or .xlsx',
    ).makeOptionMandatory(),
  labelFormat: (): Option =>
    new Option('--label-format <format>', 'the format of the labels (default: as they appear)').choices(LABEL_FORMATS),
  labelsOut: (): Option =>
    new Option('-o, --out <path>', 'the file to write: for a sheet, .xlsx or .csv; for brat, a new or empty folder')
      .argParser(outputPath)
      .makeOptionMandatory(),
  labelsTo: (): Option =>
    new Option('--to <format>', 'the format to write (default: sheet for .xlsx and .csv, else jsonl)').choices(
      LABEL_FORMATS,
    ),
  slot: (): Option =>
    new Option('--slot <name[:kind]>', `a further slot, of kind ${SLOT_KINDS.join(', ')}; repeatable`).argParser(
      addSlot,
    ),
  base: (): Option => new Option('--base <file>', 'build on this model, or on `starter` (default: from scratch)'),
  seed: (): Option =>
    new Option('--seed <n>', 'the same seed gives the same result').argParser(wholeNumber(0, 2 ** 31)).default(1),
};

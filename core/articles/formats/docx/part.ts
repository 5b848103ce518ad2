import { checkArticleLength } from '../../limits.ts';
import { applyProperty, valueOf, type Formatting, type Styles } from './styles.ts';
import type { OfficeFile, XmlAttributes, XmlVisitor } from '../office.ts';
import { asItem, HeadingMarker } from '../structure.ts';
import { TABLE_MARKUP, TableReader } from './table.ts';

/** Furigana, tracked removals and former formatting, tab stops, and the second copy of each text box. */
const NOT_TEXT = /^(?:rt|del|moveFrom|\w+PrChange|tabs|Fallback)$/;
const CHARACTERS = new Map(Object.entries({ br: '\n', cr: '\n', tab: '\t', noBreakHyphen: '-' }));
const LONGEST_EQUATION = 500;
/** Word's older form of furigana, `EQ \* jc2 \o\ad(\s\up 9(よみ),word)`, and a circled character, `EQ \o\ac(○,秘)`. */
const OVERSTRIKE = /^ *EQ.*?\\o(?:\\a[lcrd])?\((?:\\s\\(?:up|do) ?\d+\(.*?\)|[○□△◇])[,;](.*)\) *$/i;

/** What an equation field shows. It is stored with no result, so this is its only text. */
function textOfField(instruction: string): string {
  const base = instruction.length > LONGEST_EQUATION ? undefined : OVERSTRIKE.exec(instruction)?.[1];
  return base?.replace(/^\\s\\(?:up|do) ?\d+\((.*)\)$/, '$1') ?? '';
}

interface OpenParagraph {
  text: string;
  formatting: Formatting;
  /** Of the run that is open in it. */
  run?: Formatting;
  /** A field that is open, and how much text came before it. */
  field?: { instruction: string; start: number };
}

/** Gathers the lines of one part of a document. Text boxes and tables nest, so each has a stack. */
class PartReader implements XmlVisitor {
  readonly lines: string[] = [];
  readonly #styles: Styles;
  readonly #headings = new HeadingMarker();
  readonly #paragraphs: OpenParagraph[] = [];
  readonly #tables: TableReader[] = [];
  #skipped = 0;
  #characters = 0;
  #inParagraphProperties = false;

  constructor(styles: Styles) {
    this.#styles = styles;
  }

  open(name: string, attributes: XmlAttributes): void {
    if (NOT_TEXT.test(name)) this.#skipped++;
    if (this.#skipped > 0) return;
    const paragraph = this.#paragraphs.at(-1);
    if (name === 'p') this.#paragraphs.push({ text: '', formatting: {} });
    else if (name === 'tbl') this.#openTable();
    else if (TABLE_MARKUP.test(name)) this.#tables.at(-1)?.open(name, valueOf(attributes));
    else if (!paragraph) return;
    else if (name === 'pPr') this.#inParagraphProperties = true;
    else if (name === 'r') paragraph.run = { ...paragraph.formatting };
    else if (name === 'fldSimple')
      paragraph.field = { instruction: valueOf(attributes, 'instr') ?? '', start: paragraph.text.length };
    else if (name === 'fldChar') this.#markField(paragraph, valueOf(attributes, 'fldCharType'));
    else if (CHARACTERS.has(name)) this.#add(CHARACTERS.get(name) ?? '');
    else if (name === 'pStyle') Object.assign(paragraph.formatting, this.#styles(valueOf(attributes)));
    // Among a paragraph's properties, these are the formatting of its mark alone.
    else if (this.#inParagraphProperties)
      applyProperty(/strike|vanish/.test(name) ? {} : paragraph.formatting, name, attributes);
    else if (name === 'rStyle') Object.assign(paragraph.run ?? {}, this.#styles(valueOf(attributes)));
    else applyProperty(paragraph.run ?? {}, name, attributes);
  }

  text(piece: string, parent: string): void {
    if (this.#skipped > 0) return;
    const field = this.#paragraphs.at(-1)?.field;
    if (parent === 't') this.#add(piece);
    else if (parent === 'instrText' && field) field.instruction += piece;
  }

  close(name: string): void {
    if (NOT_TEXT.test(name)) this.#skipped--;
    else if (this.#skipped > 0) return;
    const paragraph = this.#paragraphs.at(-1);
    if (name === 'pPr') this.#inParagraphProperties = false;
    else if (name === 'r' && paragraph) paragraph.run = undefined;
    else if (name === 'fldSimple' && paragraph) this.#markField(paragraph, 'end');
    else if (name === 'p') this.#closeParagraph();
    else if (name === 'tc') this.#tables.at(-1)?.closeCell();
    else if (name === 'tbl') this.#closeTable();
  }

  #add(piece: string): void {
    const paragraph = this.#paragraphs.at(-1);
    if (!paragraph || paragraph.run?.vanish || paragraph.run?.strike || paragraph.run?.dstrike) return;
    paragraph.text += piece;
    checkArticleLength((this.#characters += piece.length));
  }

  #markField(paragraph: OpenParagraph, mark: string | undefined): void {
    const { field, text } = paragraph;
    if (mark === 'begin') paragraph.field = { instruction: '', start: text.length };
    if (mark !== 'end') return;
    if (field?.start === text.length) this.#add(textOfField(field.instruction));
    paragraph.field = undefined;
  }

  #write(line: string): void {
    const cell = this.#tables.at(-1)?.cell;
    if (!cell) this.lines.push(line);
    else if (line.trim() !== '') cell.lines.push(line.trim());
  }

  #closeParagraph(): void {
    const { text = '', formatting = {} } = this.#paragraphs.pop() ?? {};
    checkArticleLength(++this.#characters);
    const isPlain = this.#tables.length > 0 || text.trim() === '';
    const item = formatting.listed ? asItem(text, formatting.listDepth ?? 0) : text;
    const marked = isPlain ? text : this.#headings.mark(formatting.level === undefined ? item : text, formatting.level);
    for (const line of marked.split('\n')) this.#write(line);
  }

  #openTable(): void {
    const outer = this.#tables.at(-1);
    if (outer) outer.holdsTable = true;
    this.#tables.push(new TableReader());
  }

  #closeTable(): void {
    const lines = this.#tables.pop()?.lines() ?? [];
    for (const line of lines) if (line !== '') (this.#tables.at(-1)?.cell?.lines ?? this.lines).push(line);
  }
}

export async function textOfPart(file: OfficeFile, part: string, styles: Styles): Promise<string> {
  const reader = new PartReader(styles);
  await file.visit(part, reader);
  return reader.lines.map((line) => `${line}\n`).join('');
}

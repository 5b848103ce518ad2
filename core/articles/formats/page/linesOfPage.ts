import { asRows, onlyArranges, type SpanningCell } from '../structure.ts';
import type { Block, PageLine, PageLines } from './lines.ts';
import { attribute, isElement, type Element, type PageNode, type PageTree } from './tree.ts';
import { visibilityIn } from './visibility.ts';

const BLOCK_TAGS = new Set(
  `html body p div h1 h2 h3 h4 h5 h6 blockquote pre section article header footer main nav aside figure figcaption hr
   ul ol li dl dt dd table caption tr td th form fieldset address center details summary hgroup dialog`.split(/\s+/),
);

function collapseSpaces(text: string): string {
  // A line break in the source of Japanese text is no space.
  return text.replace(/[ \t\r\n\f\u00a0]+/g, (run, at: number) =>
    /[\r\n]/.test(run) && text.charCodeAt(at - 1) > 0x2fff && text.charCodeAt(at + run.length) > 0x2fff ? '' : ' ',
  );
}

/** A span that is missing or no number is 1. */
function spanOf(cell: Element, name: string): number {
  return Math.min(Math.max(Number.parseInt(attribute(cell, name) ?? '', 10) || 1, 1), 1000);
}

interface ReadCell extends SpanningCell {
  linked: number;
}

/** What the elements around a piece of text make of it. */
interface InheritedMarkup {
  block: Block;
  href?: string;
  level?: number;
  listDepth: number;
  isPreformatted?: boolean;
  /** Of the nearest table. */
  rows?: ReadCell[][];
}

class LineWriter {
  readonly lines: PageLine[] = [];
  readonly blocks: Block[] = [];
  readonly #isVisible: (element: Element) => boolean;
  #open: Omit<PageLine, 'block'> = { text: '', linked: 0 };

  constructor(tree: PageTree) {
    this.#isVisible = visibilityIn(tree);
  }

  write(node: PageNode, markup: InheritedMarkup): void {
    if ('value' in node) return this.#writeText(node.value, markup);
    if (!isElement(node) || !this.#isVisible(node)) return;
    const tag = node.tagName;
    if (tag === 'br') return markup.level ? this.#writeText(' ', markup) : this.#endLine(markup);
    if (tag === 'time') this.#open.stamp ??= attribute(node, 'datetime');
    if (BLOCK_TAGS.has(tag)) return this.#writeBlock(node, markup);
    const href = tag === 'a' ? attribute(node, 'href') : undefined;
    const inner = href === undefined ? markup : { ...markup, href };
    for (const child of node.childNodes) this.write(child, inner);
  }

  #writeText(text: string, markup: InheritedMarkup): void {
    (markup.isPreformatted ? text.split('\n') : [text]).forEach((piece, at) => {
      if (at > 0) this.#endLine(markup);
      this.#open.text += piece;
      if (markup.href === undefined) this.#open.isPunctuated ||= /[。、]/.test(piece);
      else this.#open.linked += piece.replace(/\s/g, '').length;
      this.#open.href ??= markup.href;
    });
  }

  #endLine({ block, level, isPreformatted }: InheritedMarkup): void {
    const text = (isPreformatted ? this.#open.text : collapseSpaces(this.#open.text)).trim();
    if (text !== '') this.lines.push({ ...this.#open, text, block, level });
    this.#open = { text: '', linked: 0 };
  }

  #writeBlock(element: Element, outer: InheritedMarkup): void {
    this.#endLine(outer);
    const tag = element.tagName;
    const names = ['class', 'id', 'role'].map((name) => attribute(element, name) ?? '').join(' ');
    const block: Block = { tag, names, parent: outer.block, from: this.lines.length, to: 0 };
    const place = this.blocks.push(block);
    const markup = { ...outer, block };
    if (/^h\d$/.test(tag)) markup.level = Number(tag[1]);
    else if (tag === 'pre') markup.isPreformatted = true;
    else if (tag === 'ul' || tag === 'ol') markup.listDepth++;
    else if (tag === 'table') markup.rows = [];
    else if (tag === 'tr') markup.rows?.push([]);
    for (const child of element.childNodes) this.write(child, markup);
    this.#endLine(markup);

    if (tag === 'li' && block.from < this.lines.length)
      this.lines[block.from].listDepth ??= Math.max(1, markup.listDepth);
    else if (tag === 'td' || tag === 'th') markup.rows?.at(-1)?.push(this.#cell(element, block));
    else if (tag === 'table') this.#joinRows(markup.rows ?? [], block, place);
    block.to = this.lines.length;
    if (block.to === block.from) this.blocks.length = place - 1;
  }

  #cell(element: Element, { from }: Block): ReadCell {
    const lines = this.lines.slice(from);
    return {
      lines: lines.map(({ text }) => text),
      linked: lines.reduce((sum, { linked }) => sum + linked, 0),
      columns: spanOf(element, 'colspan'),
      rows: spanOf(element, 'rowspan'),
      isHeader: element.tagName === 'th',
    };
  }

  /** Replaces the lines of a table's cells with a line for each row, unless the table only arranges the page. */
  #joinRows(rows: ReadCell[][], table: Block, place: number): void {
    const inner = this.blocks.slice(place);
    if (inner.some(({ tag }) => tag === 'table' || tag === 'h1') || onlyArranges(rows)) return;
    const caption = inner.find(({ tag }) => tag === 'caption');
    const captionLines = caption ? this.lines.slice(caption.from, caption.to) : [];
    this.lines.length = table.from;
    this.blocks.length = place;
    for (const line of captionLines) this.lines.push({ ...line, block: table });
    asRows(rows).forEach((text, at) => {
      const linked = rows[at].reduce((sum, cell) => sum + cell.linked, 0);
      if (text !== '') this.lines.push({ text, block: table, linked, isRow: true });
    });
  }
}

export function linesOfPage(tree: PageTree): PageLines {
  const writer = new LineWriter(tree);
  const block: Block = { tag: '', names: '', from: 0, to: 0 };
  writer.write(tree.root, { block, listDepth: 0 });
  block.to = writer.lines.length;
  return { lines: writer.lines, blocks: writer.blocks };
}

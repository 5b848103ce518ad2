/** An element that starts a line of its own. It holds the lines `from` up to but not including `to`. */
export interface Block {
  tag: string;
  /** Its class, id and role. */
  names: string;
  parent?: Block;
  from: number;
  to: number;
}

/** A line of the page as a browser shows it. */
export interface PageLine {
  text: string;
  block: Block;
  /** How many of its characters are a link's, and where the first link leads. */
  linked: number;
  href?: string;
  /** Whether it has punctuation outside its links, which are then words of a sentence. */
  isPunctuated?: boolean;
  /** 1 to 6 in a heading. */
  level?: number;
  /** On the first line of a list's item, how many lists hold it. */
  listDepth?: number;
  isRow?: boolean;
  /** What a time element in it says. */
  stamp?: string;
}

export interface PageLines {
  lines: PageLine[];
  /** Those with any line, in the order in which they open. */
  blocks: Block[];
}

/** A block and those around it, from the inside out. */
export function ancestry(block: Block): Block[] {
  const blocks: Block[] = [];
  for (let next: Block | undefined = block; next; next = next.parent) blocks.push(next);
  return blocks;
}

export const holds = ({ from, to }: Block, line: number): boolean => from <= line && line < to;

export function isLink({ text, linked, isRow, isPunctuated }: PageLine): boolean {
  return linked > 0 && !isPunctuated && linked >= (isRow ? 0.9 : 0.6) * text.replace(/\s/g, '').length;
}

/** How much of a line is running text. */
export function proseIn(line: PageLine): number {
  const isProse = /[。．]|[ぁ-ん][!?！？♪]/.test(line.text) || (line.text.length > 60 && /、|[a-z]\. /.test(line.text));
  return isProse && !line.level && !isLink(line) ? line.text.length - line.linked : 0;
}

/** A labelled value in a normalised line, by columns. */
export interface Cell {
  label: string;
  start: number;
  end: number;
}

const LONGEST_SPEC_LINE = 600;
const BULLETS = '\\s■□●○◆◇▼▽★☆※・*◎▶►-';
const LABEL_NOISE = new RegExp(`\\([^)]*\\)|[【】<>〈〉《》〔〕[\\]|:${BULLETS}]`, 'g');

/** Words that name an attribute, and so are a label even with no colon after them. */
const ATTRIBUTE_WORD =
  '(?:[^\\s\\d。、:|]{0,8}(?:品名|種名|名称|価格|売価|定価|料金|発売日|開始日|配信日|発表日|予定日|時期|型番|品番|型名|発売元|販売元|会社名|メーカー)' +
  '|製品|商品|社名|車名|書名|タイトル|ブランド名?|グレード|モデル名?|発売|内容量|容量|サイズ|値段)(?:\\([^)]{1,12}\\))?';
const ONLY_ATTRIBUTE = new RegExp(`^[【<〈[${BULLETS}]*${ATTRIBUTE_WORD}[】>〉\\]:\\s]*$`);

const COLON_LABEL = /(?:^|(?<=\s|\S[/|]))((?:[^\s:。、/|()「」]|\([^()]{1,12}\)|(?<=[一-鿿]) +(?=[一-鿿]\s*:)){1,20}?)\s*(?:(?<!\d|https?):|:(?![\d/])|…+(?=\S)(?<=[名格日番]…+))\s*/g;
const BRACKET_LABEL = /[【<〈[]([^【】<>〈〉[\]。]{1,14})[】>〉\]]\s*:?\s*/g;
const SPACED_LABEL = new RegExp(`^[${BULLETS}]*(${ATTRIBUTE_WORD})(?:\\s+|[/|])`, 'g');

function cleanLabel(label: string): string {
  return label.replace(LABEL_NOISE, '');
}

/** Labels inside brackets or after a sentence, as in （本社：東京）, are part of the prose. */
function labelledCells(line: string, pattern: RegExp): Cell[] {
  const labels = [...line.matchAll(pattern)];
  if (labels.length === 0 || labels[0].index > 16 || /[、。(「]/.test(line.slice(0, labels[0].index))) return [];
  return labels
    .map((match, index) => ({
      label: cleanLabel(match[1]),
      start: match.index + match[0].length,
      end: labels[index + 1]?.index ?? line.length,
    }))
    .filter((cell) => cell.label !== '' && cell.end > cell.start);
}

function tableCells(line: string, separator: RegExp): Cell[] {
  return [...line.matchAll(separator)]
    .filter((match) => match[0].trim() !== '')
    .map((match) => ({ label: cleanLabel(match[0]), start: match.index, end: match.index + match[0].length }));
}

function isAttribute(cell: Cell): boolean {
  return ONLY_ATTRIBUTE.test(cell.label);
}

const RULED_CELL = /[^\t|]+/g;
const SPACED_CELL = /\S+/g;

/** Reads the labelled values of an article's lines in order, remembering a table's header or a lone label above. */
export class FieldReader {
  #header: { labels: string[]; separator: RegExp } | null = null;
  #labelAbove: string | null = null;

  read(line: string): Cell[] {
    const labelAbove = this.#labelAbove;
    this.#labelAbove = null;
    if (line.length > LONGEST_SPEC_LINE) return [];
    if (line.length < 30 && ONLY_ATTRIBUTE.test(line)) {
      this.#labelAbove = cleanLabel(line);
      return [];
    }
    const row = this.#readTable(line);
    if (row) return row;
    const bracketed = /^.{0,3}[【<〈[]/.test(line) && !line.includes('。') ? labelledCells(line, BRACKET_LABEL) : [];
    if (bracketed.length > 0) return bracketed;
    const colons = /[:…]/.test(line) ? labelledCells(line, COLON_LABEL) : [];
    if (colons.length > 0) return colons;
    if (line.includes('。')) return [];
    const spaced = labelledCells(line, SPACED_LABEL);
    if (spaced.length > 0 || labelAbove === null) return spaced;
    return [{ label: labelAbove, start: 0, end: line.length }];
  }

  #readTable(line: string): Cell[] | null {
    if (this.#header) {
      if (/^[\s|:-]+$/.test(line)) return [];
      const { labels, separator } = this.#header;
      const cells = tableCells(line, separator);
      const surplus = cells.length - labels.length;
      if (surplus === 0) return cells.map((cell, index) => ({ ...cell, label: labels[index] }));
      if (surplus > 0 && separator === SPACED_CELL && !line.includes('。')) {
        // With spaces for rules, the extra ones are most likely inside the name in the first column.
        const [first, ...rest] = cells.slice(surplus).map((cell, index) => ({ ...cell, label: labels[index] }));
        return [{ ...first, start: cells[0].start }, ...rest];
      }
      this.#header = null;
    }
    const ruled = /[\t|]/.test(line);
    if (!ruled && !(line.length < 50 && /[名格日] /.test(line))) return null;
    const separator = ruled ? RULED_CELL : SPACED_CELL;
    const cells = tableCells(line, separator);
    if (cells.length < 2) return null;
    if (cells.filter(isAttribute).length >= 2) {
      this.#header = { labels: cells.map((cell) => cell.label), separator };
      return [];
    }
    const [first, ...values] = cells;
    return ruled && isAttribute(first) ? values.map((cell) => ({ ...cell, label: first.label })) : null;
  }
}

/** A kana or letter with a separate voicing mark or accent, or one character outside the forms that need no change. */
const CHANGEABLE = /[ぁ-ヿｦ-ﾝ][\u3099\u309aﾞﾟ]|[A-Za-z][\u0300-\u036f]|[^\t -[\]-}ぁ-ゖァ-ー一-鿿、。「」『』【】]/gu;

// A backslash is how CP932's yen sign decodes.
const VARIANTS: Record<string, string> = {
  '\\': '¥',
  '~': '〜',
  '～': '〜',
  '−': '-',
  '‐': '-',
  '‑': '-',
  '–': '-',
  '—': '-',
  '·': '・',
  '\0': ' ',
};

/** NFKC would turn these into letters and digits that join the word or number beside them. */
const KEPT = /[…‥™①-⑳⁰-⁹¹²³゛゜]/;
const DROPPED = /[\r\n\u00ad\u200b\u200c\u2060\ufeff]|\u200d|\ufe0e|\ufe0f/;

function normaliseCluster(cluster: string): string {
  if (DROPPED.test(cluster)) return '';
  return VARIANTS[cluster] ?? (KEPT.test(cluster) ? cluster : cluster.normalize('NFKC'));
}

/** Folds width and variant characters, and drops line breaks and invisible characters. */
export function normalise(text: string): string {
  return text.replace(CHANGEABLE, normaliseCluster);
}

/** Normalised text, with the way back to the original's offsets. */
export class NormalisedText {
  readonly text: string;
  readonly #offset: number;
  /** By column, and one more. Absent if no character changed its length. */
  readonly #bounds: { starts: number[]; ends: number[] } | undefined;

  constructor(text: string, offset: number, bounds?: { starts: number[]; ends: number[] }) {
    this.text = text;
    this.#offset = offset;
    this.#bounds = bounds;
  }

  /** The original offset at which the character at `column` starts. */
  startOf(column: number): number {
    return this.#offset + (this.#bounds ? this.#bounds.starts[column] : column);
  }

  /** The original offset at which the character before `column` ends. */
  endOf(column: number): number {
    return this.#offset + (this.#bounds ? this.#bounds.ends[column] : column);
  }
}

/** Normalises `original`, which stands at `offset` in its article. */
export function normaliseWithOffsets(original: string, offset: number): NormalisedText {
  const resized: { at: number; before: number; after: number }[] = [];
  const text = original.replace(CHANGEABLE, (cluster, at: number) => {
    const replacement = normaliseCluster(cluster);
    if (replacement.length !== cluster.length) resized.push({ at, before: cluster.length, after: replacement.length });
    return replacement;
  });
  if (resized.length === 0) return new NormalisedText(text, offset);

  const starts: number[] = [];
  const ends = [0];
  const place = (start: number, end: number): void => {
    starts.push(start);
    ends.push(end);
  };
  let next = 0;
  for (const { at, before, after } of resized) {
    for (; next < at; next++) place(next, next + 1);
    next += before;
    // The first character of an expansion (㈱ → (株)) takes the whole original, so that spans never overlap.
    for (let made = 0; made < after; made++) place(made === 0 ? at : next, next);
  }
  for (; next < original.length; next++) place(next, next + 1);
  starts.push(original.length);
  return new NormalisedText(text, offset, { starts, ends });
}

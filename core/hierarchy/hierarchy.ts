import { interned } from '../interned.ts';
import { canStartHead, foldWord, variantSpelling } from './words.ts';
import { WordTable } from './wordTable.ts';

export { foldWord };

export type TypeId = string;

export interface TypeRef {
  id: TypeId;
  name: string;
}

export interface TypeRecord {
  id: TypeId;
  name: string;
  parent: TypeId | null;
  words: string[];
}

interface TypeNode {
  /** Interned, as is every id that the hierarchy gives analysis. */
  id: TypeId;
  record: TypeRecord;
  parent: TypeNode | undefined;
  children: TypeId[];
  depth: number;
  /** Position in preorder. The types beneath this one are exactly those from here to `last`. */
  first: number;
  last: number;
  leafCount: number;
  ancestors: readonly TypeId[] | undefined;
}

const NO_TYPES: readonly TypeId[] = [];

/** An immutable is-a tree. Asking about a type that it lacks throws, except in `has` and `subsumes`. */
export class Hierarchy {
  /** In preorder: each type is followed by the types beneath it. Siblings keep their given order. */
  readonly records: readonly TypeRecord[];
  readonly root: TypeId;
  readonly #nodes = new Map<TypeId, TypeNode>();
  #lexicon: WordTable<readonly TypeId[]> | undefined;

  /** Throws unless the records form one tree; `checkHierarchy` says what is wrong with them. */
  constructor(records: readonly TypeRecord[]) {
    for (const record of records) {
      const id = interned(record.id);
      this.#nodes.set(id, {
        id,
        record,
        parent: undefined,
        children: [],
        depth: 0,
        first: 0,
        last: 0,
        leafCount: 0,
        ancestors: undefined,
      });
    }
    const root = records.find((record) => record.parent === null);
    if (!root || this.#nodes.size < records.length) throw new Error('Types need a root and distinct ids');
    for (const node of this.#nodes.values()) {
      if (node.record.parent === null) continue;
      node.parent = this.#node(node.record.parent);
      node.parent.children.push(node.id);
    }
    this.root = root.id;
    this.records = this.#numberInPreorder();
    if (this.records.length < records.length) throw new Error('Some types do not lie under the root');
  }

  has(id: TypeId): boolean {
    return this.#nodes.has(id);
  }

  get(id: TypeId): TypeRecord {
    return this.#node(id).record;
  }

  children(id: TypeId): readonly TypeId[] {
    return this.#node(id).children;
  }

  /** The root's depth is 0. */
  depth(id: TypeId): number {
    return this.#node(id).depth;
  }

  /** The type itself first, the root last. */
  ancestors(id: TypeId): readonly TypeId[] {
    const node = this.#node(id);
    return (node.ancestors ??= node.parent ? [node.id, ...this.ancestors(node.parent.id)] : [node.id]);
  }

  /** The type itself and every type beneath it, in preorder. */
  subtree(id: TypeId): readonly TypeRecord[] {
    const { first, last } = this.#node(id);
    return this.records.slice(first, last + 1);
  }

  /** Every type subsumes itself. A rule may name a type that is gone, which then matches nothing. */
  subsumes(general: TypeId, specific: TypeId): boolean {
    const upper = this.#nodes.get(general);
    const lower = this.#nodes.get(specific);
    return upper !== undefined && lower !== undefined && upper.first <= lower.first && lower.first <= upper.last;
  }

  /** The least upper bound: the most specific type that subsumes both. */
  lub(a: TypeId, b: TypeId): TypeId {
    const { first } = this.#node(b);
    let node = this.#node(a);
    while (node.parent && (first < node.first || node.last < first)) node = node.parent;
    return node.id;
  }

  /** The number of leaves under a type; 1 for a leaf. */
  leafCount(id: TypeId): number {
    return this.#node(id).leafCount;
  }

  /** The types of a word folded by `foldWord`, in the tree's order. */
  typesOfWord(key: string): readonly TypeId[] {
    return this.#words().get(key) ?? NO_TYPES;
  }

  /**
   * The types of a folded word or else of its head, the longest known ending.
   * `starts` holds the offsets in `key` where tokens begin; without it, changes of script stand in.
   */
  typesOfCompound(key: string, starts?: readonly number[]): readonly TypeId[] {
    const mayStartAt = (start: number): boolean => start === 0 || canStartHead(key, start, starts);
    return this.wordEndingAt(key, key.length, mayStartAt)?.value ?? NO_TYPES;
  }

  /** Where the longest word that ends at an offset of a folded text starts, and its types. */
  wordEndingAt(
    text: string,
    end: number,
    mayStartAt: (start: number) => boolean,
  ): { start: number; value: readonly TypeId[] } | undefined {
    return this.#words().longestEndingAt(text, end, mayStartAt);
  }

  #node(id: TypeId): TypeNode {
    const node = this.#nodes.get(id);
    if (!node) throw new Error(`Unknown type #${id}`);
    return node;
  }

  #numberInPreorder(): TypeRecord[] {
    const ordered: TypeNode[] = [];
    const waiting = [this.#node(this.root)];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      node.first = node.last = ordered.length;
      node.depth = node.parent ? node.parent.depth + 1 : 0;
      ordered.push(node);
      for (let i = node.children.length - 1; i >= 0; i--) waiting.push(this.#node(node.children[i]));
    }
    for (let i = ordered.length - 1; i >= 0; i--) {
      const node = ordered[i];
      node.leafCount ||= 1;
      if (!node.parent) continue;
      node.parent.leafCount += node.leafCount;
      node.parent.last = Math.max(node.parent.last, node.last);
    }
    return ordered.map((node) => node.record);
  }

  /** Built on first use, since editing and exporting never look a word up. */
  #words(): WordTable<readonly TypeId[]> {
    if (this.#lexicon) return this.#lexicon;
    const lexicon = new Map<string, readonly TypeId[]>();
    const variants: [spelling: string, key: string][] = [];
    for (const record of this.records) {
      const { id } = this.#node(record.id);
      const alone = [id];
      for (const word of record.words) {
        const key = foldWord(word);
        const known = lexicon.get(key);
        if (!known?.includes(id)) lexicon.set(key, known ? [...known, id] : alone);
        const spelling = variantSpelling(key);
        if (spelling) variants.push([spelling, key]);
      }
    }
    for (const [spelling, key] of variants) {
      if (!lexicon.has(spelling)) lexicon.set(spelling, lexicon.get(key)!);
    }
    return (this.#lexicon = new WordTable(lexicon));
  }
}

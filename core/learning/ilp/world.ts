import type { TypeId } from '../../hierarchy/hierarchy.ts';
import { UNKNOWN, type StepTable } from './stepTable.ts';

export const NONE = -1;
/** The node that stands for the world itself. */
export const CONTEXT_NODE = 0;

/** What proving and learning read of a world. */
export interface Graph {
  readonly names: World['names'];
  readonly types: World['types'];
  readonly firstEdge: ArrayLike<number>;
  readonly edges: ArrayLike<number>;
}

/**
 * The background knowledge about one context, as a graph. Its nodes are constants and facts.
 * An edge is a step that holds of a node, and leads to the node that the step's new variable would take.
 */
export class World implements Graph {
  readonly stepTable: StepTable;
  /** For each node, a constant's name or a fact's predicate. */
  readonly names: string[] = [''];
  /** For each node, its types if it is a constant. */
  readonly types: (readonly TypeId[] | undefined)[] = [undefined];
  /** For each node, where its latest edge lies in `edges`. */
  readonly firstEdge: number[] = [NONE];
  /** Triples of step, target and the place of the node's next edge. */
  readonly edges: number[] = [];

  constructor(stepTable: StepTable) {
    this.stepTable = stepTable;
  }

  addConstant(name: string, types: readonly TypeId[]): number {
    return this.#addNode(name, types);
  }

  addFact(predicate: string): number {
    return this.#addNode(predicate, undefined);
  }

  /** `node` is a constant or another fact. A label may be given several. */
  addArgument(fact: number, label: string, node: number): void {
    const { stepTable, names } = this;
    const inward = this.types[node] ? stepTable.id('argument', label, '') : stepTable.id('embed', names[node], label);
    this.#addEdge(fact, inward, node);
    this.#addEdge(node, stepTable.id('join', names[fact], label), fact);
  }

  /** An argument that is a bare symbol, which a clause can name but not bind. */
  addValue(fact: number, label: string, symbol: string): void {
    this.#addEdge(fact, this.stepTable.id('value', label, symbol), NONE);
  }

  /** A fact about one constant, or about the context. */
  addProperty(node: number, predicate: string, symbol = ''): void {
    this.#addEdge(node, this.stepTable.id('property', predicate, symbol), NONE);
  }

  /** A copy in less memory, for a learner that holds thousands. */
  packed(): Graph {
    return {
      names: this.names.slice(),
      types: this.types.slice(),
      firstEdge: new Int32Array(this.firstEdge),
      edges: new Int32Array(this.edges),
    };
  }

  #addNode(name: string, types: readonly TypeId[] | undefined): number {
    this.names.push(name);
    this.types.push(types);
    return this.firstEdge.push(NONE) - 1;
  }

  #addEdge(node: number, step: number, target: number): void {
    if (step === UNKNOWN) return;
    const next = this.firstEdge[node];
    this.firstEdge[node] = this.edges.length;
    this.edges.push(step, target, next);
  }
}

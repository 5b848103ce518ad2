import type { Hierarchy, TypeId } from '../../hierarchy/hierarchy.ts';
import type { StepTable } from './stepTable.ts';
import { type Graph, NONE } from './world.ts';

const NO_TYPES: readonly TypeId[] = [];

/** All the worlds as one graph in flat arrays, where a constant also has a `type` step for each type above it. */
export class Background {
  readonly worlds: readonly Graph[];
  readonly stepTable: StepTable;
  readonly hierarchy: Hierarchy;
  /** For each world, the number of its first node, which is its context. */
  readonly contexts: Int32Array;
  /** For each node, the index of its world. */
  readonly worldOf: Int32Array;
  /** A node's edges lie from its entry up to the next node's. */
  readonly edgeStart: Int32Array;
  readonly edgeStep: Int32Array;
  readonly edgeTarget: Int32Array;
  readonly #holderStart: Int32Array;
  readonly #holders: Int32Array;
  readonly #holderBits = new Map<number, Int32Array>();
  readonly #typeSteps = new Map<TypeId, number[]>();

  constructor(worlds: readonly Graph[], stepTable: StepTable, hierarchy: Hierarchy) {
    this.worlds = worlds;
    this.stepTable = stepTable;
    this.hierarchy = hierarchy;
    this.contexts = new Int32Array(worlds.length);
    let [nodeCount, edgeLimit] = [0, 0];
    worlds.forEach((world, index) => {
      this.contexts[index] = nodeCount;
      nodeCount += world.types.length;
      edgeLimit += world.edges.length / 3;
      for (const types of world.types)
        for (const type of types ?? NO_TYPES) edgeLimit += this.#stepsOfType(type).length;
    });
    this.worldOf = new Int32Array(nodeCount);
    this.edgeStart = new Int32Array(nodeCount + 1);
    this.edgeStep = new Int32Array(edgeLimit);
    this.edgeTarget = new Int32Array(edgeLimit).fill(NONE);
    const lastHolder = new Int32Array(stepTable.steps.length).fill(NONE);
    worlds.forEach((_, index) => this.#copyWorld(index, lastHolder));
    this.#holderStart = new Int32Array(stepTable.steps.length + 1);
    this.#holders = new Int32Array(this.edgeStart[nodeCount]);
    this.#listHolders();
  }

  typesOf(node: number): readonly TypeId[] {
    const world = this.worldOf[node];
    return this.worlds[world].types[node - this.contexts[world]] ?? NO_TYPES;
  }

  /** A bit for each node, set if the step holds of it. */
  holdersOf(step: number): Int32Array {
    let bits = this.#holderBits.get(step);
    if (bits) return bits;
    bits = new Int32Array((this.worldOf.length >> 5) + 1);
    for (const node of this.#holders.subarray(this.#holderStart[step], this.#holderStart[step + 1])) {
      bits[node >> 5] |= 1 << node;
    }
    this.#holderBits.set(step, bits);
    return bits;
  }

  #stepsOfType(type: TypeId): number[] {
    let steps = this.#typeSteps.get(type);
    if (!steps) {
      const belowRoot = this.hierarchy.has(type) ? this.hierarchy.ancestors(type).slice(0, -1) : [];
      this.#typeSteps.set(type, (steps = belowRoot.map((above) => this.stepTable.id('type', above, '')).reverse()));
    }
    return steps;
  }

  #copyWorld(index: number, lastHolder: Int32Array): void {
    const { edgeStart, edgeStep, edgeTarget } = this;
    const { edges, firstEdge, types } = this.worlds[index];
    const offset = this.contexts[index];
    let end = edgeStart[offset];
    for (let local = 0, node = offset; local < types.length; local++, node++) {
      for (let edge = firstEdge[local]; edge !== NONE; edge = edges[edge + 2]) {
        const step = edges[edge];
        if (edges[edge + 1] !== NONE) edgeTarget[end] = offset + edges[edge + 1];
        else if (lastHolder[step] === node) continue;
        lastHolder[step] = node;
        edgeStep[end++] = step;
      }
      for (const type of types[local] ?? NO_TYPES) {
        for (const step of this.#stepsOfType(type)) {
          if (lastHolder[step] !== node) edgeStep[end++] = step;
          lastHolder[step] = node;
        }
      }
      this.worldOf[node] = index;
      edgeStart[node + 1] = end;
    }
  }

  /** A counting sort of the edges by step. */
  #listHolders(): void {
    const { edgeStart, edgeStep } = this;
    const [start, holders] = [this.#holderStart, this.#holders];
    for (let edge = 0; edge < holders.length; edge++) start[edgeStep[edge] + 1]++;
    for (let step = 1; step < start.length; step++) start[step] += start[step - 1];
    const free = start.slice();
    for (let node = 0; node < this.worldOf.length; node++) {
      for (let edge = edgeStart[node]; edge < edgeStart[node + 1]; edge++) holders[free[edgeStep[edge]]++] = node;
    }
  }
}

export function hasBit(bits: Int32Array, node: number): boolean {
  return (bits[node >> 5] & (1 << node)) !== 0;
}

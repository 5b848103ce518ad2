import type { Hierarchy, TypeId } from '../../hierarchy/hierarchy.ts';
import { bringsVariable, type Clause, CONTEXT, VALUE } from './clause.ts';
import type { StepTable } from './stepTable.ts';
import { CONTEXT_NODE, type Graph, NONE } from './world.ts';

export interface Derivation {
  /** The clause's place in the list. */
  clause: number;
  /** The constant in the head. */
  value: number;
  /** What the body's own variables took in one proof. */
  nodes: readonly number[];
}

/** What a clause asks of one variable. Variables form a tree, so each branch is proved without the others. */
interface Goal {
  type: TypeId | undefined;
  steps: number[];
  /** For each step, the goal of its new variable. */
  branches: (Goal | undefined)[];
  /** The answers so far in this world. Without them, a name that many facts share would take quadratic time. */
  proofs: Map<number, Proof>;
}

/** The nodes that the variables below a goal took, or null if it fails. */
type Proof = readonly number[] | null;

const NO_NODES: readonly number[] = [];

function goalsOf(clause: Clause, stepTable: StepTable): Goal[] {
  const newGoal = (): Goal => ({ type: undefined, steps: [], branches: [], proofs: new Map() });
  const goals = [newGoal(), newGoal()];
  for (const condition of clause) {
    const goal = goals[condition.on];
    if (condition.kind === 'type') {
      goal.type = condition.name;
      continue;
    }
    goal.steps.push(stepTable.id(condition.kind, condition.name, condition.detail));
    goal.branches.push(bringsVariable(condition) ? goals[goals.push(newGoal()) - 1] : undefined);
  }
  return goals;
}

/** Gives a function that lists each head that each clause derives in a world, once. */
export function createProver(
  clauses: readonly Clause[],
  stepTable: StepTable,
  hierarchy: Hierarchy,
): (world: Graph) => Derivation[] {
  const goals = clauses.map((clause) => goalsOf(clause, stepTable));
  const byFirstStep = new Array<number[] | undefined>(stepTable.steps.length).fill(undefined);
  const valueFree: number[] = [];
  goals.forEach(({ [VALUE]: { steps } }, clause) => {
    (steps.length > 0 ? (byFirstStep[steps[0]] ??= []) : valueFree).push(clause);
  });
  const lastVisitWithStep = new Float64Array(stepTable.steps.length);
  let visit = 0;
  const answered: Goal[] = [];

  function prove(world: Graph, node: number, { type, steps, branches }: Goal): Proof {
    const { edges } = world;
    if (type !== undefined && !isOfType(world.types[node], type, hierarchy)) return null;
    let nodes = NO_NODES;
    for (let place = 0; place < steps.length; place++) {
      const branch = branches[place];
      let found: Proof = null;
      // Edges run from the latest to the earliest, and the earliest proof is the one to show.
      for (let edge = world.firstEdge[node]; edge !== NONE; edge = edges[edge + 2]) {
        if (edges[edge] !== steps[place]) continue;
        found = branch ? (proveOnce(world, edges[edge + 1], branch) ?? found) : NO_NODES;
        if (!branch) break;
      }
      if (!found) return null;
      if (branch) nodes = [...nodes, ...found];
    }
    return nodes;
  }

  function proveOnce(world: Graph, node: number, goal: Goal): Proof {
    let proof = goal.proofs.get(node);
    if (proof !== undefined) return proof;
    const below = prove(world, node, goal);
    proof = below && [node, ...below];
    if (goal.proofs.size === 0) answered.push(goal);
    goal.proofs.set(node, proof);
    return proof;
  }

  function attempt(world: Graph, value: number, candidates: number[], derived: Derivation[]): void {
    for (const clause of candidates) {
      const goal = goals[clause][VALUE];
      let met = 0;
      while (met < goal.steps.length && lastVisitWithStep[goal.steps[met]] === visit) met++;
      if (met < goal.steps.length) continue;
      const nodes = prove(world, CONTEXT_NODE, goals[clause][CONTEXT]) && prove(world, value, goal);
      if (nodes) derived.push({ clause, value, nodes });
    }
  }

  return (world) => {
    const { edges, firstEdge, types } = world;
    const derived: Derivation[] = [];
    const waiting: number[][] = [valueFree];
    for (let node = 0; node < types.length; node++) {
      if (!types[node]) continue;
      visit++;
      let count = 1;
      for (let edge = firstEdge[node]; edge !== NONE; edge = edges[edge + 2]) {
        const step = edges[edge];
        if (step >= byFirstStep.length || lastVisitWithStep[step] === visit) continue;
        lastVisitWithStep[step] = visit;
        const candidates = byFirstStep[step];
        if (candidates) waiting[count++] = candidates;
      }
      for (let place = 0; place < count; place++) attempt(world, node, waiting[place], derived);
    }
    for (const goal of answered.splice(0)) goal.proofs.clear();
    return derived;
  };
}

function isOfType(types: readonly TypeId[] | undefined, wanted: TypeId, hierarchy: Hierarchy): boolean {
  return wanted === hierarchy.root || (types?.some((type) => hierarchy.subsumes(wanted, type)) ?? false);
}

import type { Likeness } from './likeness.ts';

export interface Member {
  /** Members that a person merged or split off share one. */
  family: string | null;
  /** The positions of the members that it resembles. */
  links: [other: number, likeness: Likeness][];
  /** The positions of those that a person told apart from it. */
  distinct: number[];
}

interface Cluster {
  members: number[];
  family: string | null;
}

/** The positions of the members of each product. A person's decision always holds; a vague name joins only a sole match. */
export function clustersOf(members: readonly Member[]): number[][] {
  const clusterAt = members.map(({ family }, at): Cluster => ({ members: [at], family }));

  function unite(a: Cluster, b: Cluster): void {
    const [small, large] = a.members.length < b.members.length ? [a, b] : [b, a];
    for (const at of small.members) {
      large.members.push(at);
      clusterAt[at] = large;
    }
    large.family ??= small.family;
  }

  function join(a: Cluster, b: Cluster): boolean {
    if (a === b || (a.family && b.family)) return false;
    const [small, large] = a.members.length < b.members.length ? [a, b] : [b, a];
    if (small.members.some((at) => members[at].distinct.some((other) => clusterAt[other] === large))) return false;
    unite(a, b);
    return true;
  }

  const linked = (at: number, wanted: Likeness): number[] =>
    members[at].links.flatMap(([other, likeness]) => (likeness === wanted ? other : []));

  function joinSoleMatch(cluster: Cluster): boolean {
    const matches = new Set(cluster.members.flatMap((at) => linked(at, 'vaguer')).map((at) => clusterAt[at]));
    return matches.size === 1 && join(cluster, [...matches][0]);
  }

  const firstOfFamily = new Map<string, number>();
  members.forEach(({ family }, at) => {
    if (family === null) return;
    if (firstOfFamily.has(family)) unite(clusterAt[firstOfFamily.get(family)!], clusterAt[at]);
    else firstOfFamily.set(family, at);
  });
  for (const likeness of ['identical', 'same'] as const) {
    members.forEach((_, at) => linked(at, likeness).forEach((other) => join(clusterAt[at], clusterAt[other])));
  }
  // One join can leave another vague name with a sole match.
  for (let hasJoined = true; hasJoined;) {
    hasJoined = false;
    for (const cluster of new Set(clusterAt)) {
      const isAbsorbed = clusterAt[cluster.members[0]] !== cluster;
      if (!isAbsorbed && joinSoleMatch(cluster)) hasJoined = true;
    }
  }
  return [...new Set(clusterAt)].map((cluster) => cluster.members);
}

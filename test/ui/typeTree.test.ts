import { expect, test } from 'vitest';
import { applyEdit, type Hierarchy, shippedHierarchy } from '../../core/hierarchy/index.ts';
import { TypeTree } from '../../renderer/hierarchy/typeTree.ts';

const treeOf = ({ records }: Hierarchy) =>
  new TypeTree(records.map(({ id, name, parent }) => ({ id, name, parent, wordCount: 0, builtIn: false })));

test.each([
  ['company', 'event'],
  ['event', 'agent'],
  ['company', 'concrete'],
  ['measure', 'thing'],
])('the tree shown at once after moving %s beneath %s is the one that the engine saves', (id, parent) => {
  const saved = applyEdit(shippedHierarchy(), { kind: 'move', id, parent }).hierarchy;
  expect(treeOf(shippedHierarchy()).moved(id, parent).nodes).toEqual(treeOf(saved).nodes);
});

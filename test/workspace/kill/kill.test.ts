import { expect, test } from 'vitest';
import { FEWEST_ROUNDS, killRepeatedly, VICTIM_ENTRY } from './rounds.ts';
import { useWorkspaces } from '../harness.ts';
import { CHANGE_KINDS } from './checks.ts';

const { folder, bundle } = useWorkspaces(VICTIM_ENTRY);

test('a killed process leaves a sound workspace that holds every acknowledged edit, and work carries on', async () => {
  const kinds = (await killRepeatedly(bundle(), folder(), FEWEST_ROUNDS)).map(({ kind }) => kind);
  expect(kinds).toEqual(expect.arrayContaining(CHANGE_KINDS));
}, 600_000);

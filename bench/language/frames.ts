// How many labelled fills are an argument of a frame, and of which. On the training labels, or with --dev on both sets.
import { loadAnalyser } from '../../core/language/analyse.ts';
import type { Frame, FrameArgument } from '../../core/language/frames/frame.ts';
import { shippedHierarchy } from '../../core/hierarchy/index.ts';
import { accepts } from '../../core/extraction/templates/fill.ts';
import { RELEASE_SLOTS, type Slot, type SlotKind } from '../../core/extraction/templates/slots.ts';
import type { Fill, Template } from '../../core/extraction/templates/template.ts';
import { loadExamples, type Part } from '../../tools/corpus.ts';
import { percent } from '../figures.ts';

/** Frames that join two nouns and say nothing of them. */
const NOUN_PAIRS = new Set(['of', 'apposition', 'alias']);
const RELEASE_ROLES = { company: 'agent', product: 'object', release_date: 'time' };
const SHOWN_ROLES = 6;

function holds(argument: FrameArgument, kind: SlotKind, fill: Fill): boolean {
  if (argument.kind !== 'mention') return false;
  const { text, date, price } = argument.mention;
  return accepts(kind, fill, { text, value: (date ?? price)?.value });
}

/** Each `predicate.role` that holds an accepted wording of the fill, implicit arguments aside. */
function rolesHolding(frames: readonly Frame[], { kind }: Slot, fill: Fill): Set<string> {
  const roles = new Set<string>();
  for (const frame of frames) {
    for (const argument of frame.arguments) {
      if (argument.kind === 'mention' && argument.implicit) continue;
      if (holds(argument, kind, fill)) roles.add(`${frame.predicate}.${argument.role}`);
    }
  }
  return roles;
}

/** Whether one `release` frame holds all that the template says of company, product and date. */
function hasWholeFrame(frames: readonly Frame[], template: Template): boolean {
  const wanted = Object.entries(RELEASE_ROLES).filter(([id]) => id in template);
  return frames.some(
    (frame) =>
      frame.predicate === 'release' &&
      wanted.every(([id, role]) =>
        frame.arguments.some(
          (argument) => argument.role === role && holds(argument, role === 'time' ? 'date' : 'name', template[id]),
        ),
      ),
  );
}

function summarise(fills: readonly Set<string>[]): Record<string, number> {
  const held = fills.filter((roles) => roles.size > 0);
  const inClause = held.filter((roles) => [...roles].some((role) => !NOUN_PAIRS.has(role.split('.')[0])));
  return {
    fills: fills.length,
    'in a frame': percent(held.length, fills.length),
    'without noun pairs': percent(inClause.length, fills.length),
  };
}

function commonestRoles(fills: readonly Set<string>[]): string {
  const counts = new Map<string, number>();
  for (const roles of fills) for (const role of roles) counts.set(role, (counts.get(role) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, SHOWN_ROLES);
  return commonest.map(([role, count]) => `${role} ${percent(count, fills.length)}`).join(', ');
}

const analyse = await loadAnalyser(shippedHierarchy());
const parts: Part[] = process.argv.includes('--dev') ? ['livedoor', 'livedoor-dev'] : ['livedoor'];
for (const part of parts) {
  const examples = loadExamples(part, analyse);
  const bySlot = RELEASE_SLOTS.map((slot) => ({
    id: slot.id,
    fills: examples.flatMap(({ analysis, templates }) =>
      templates
        .filter((template) => slot.id in template)
        .map((template) => rolesHolding(analysis.frames, slot, template[slot.id])),
    ),
  }));
  console.log(part);
  const rows = [...bySlot, { id: 'all', fills: bySlot.flatMap(({ fills }) => fills) }];
  console.table(Object.fromEntries(rows.map(({ id, fills }) => [id, summarise(fills)])));
  for (const { id, fills } of bySlot) console.log(`${id}: ${commonestRoles(fills)}`);
  const whole = examples.flatMap(({ analysis, templates }) =>
    templates.map((one) => hasWholeFrame(analysis.frames, one)),
  );
  console.log(`templates whole in one release frame: ${percent(whole.filter(Boolean).length, whole.length)}`);
}

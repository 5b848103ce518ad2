import type { Topic } from '../api/events.ts';
import type { historyMethods, UndoStep } from '../api/history.ts';
import type { Handlers } from '../api/method.ts';
import { type Direction, latestStepId, nextStep, requireLatest, retrace } from '../store/history.ts';
import type { Changed, Context } from '../context.ts';

const TOPICS: Record<UndoStep['area'], Topic[]> = {
  review: ['articles', 'releases'],
  articles: ['articles', 'releases'],
  releases: ['articles', 'releases'],
  hierarchy: ['hierarchy', 'models', 'releases'],
  rules: ['models'],
  userRules: ['models'],
  models: ['models'],
};

function takeHistory(context: Context, direction: Direction, stepId?: number): Promise<UndoStep | null> {
  const { database } = context;
  const changed: Changed = { topics: [] };
  return context.edit(changed, async () => {
    if (stepId !== undefined) requireLatest(database, stepId);
    const area = nextStep(database, direction)?.area;
    const step = await (area === 'articles' || area === 'releases'
      ? context.editor.run('retraceStep', direction)
      : database.write(() => retrace(database, direction)));
    if (step) changed.topics = TOPICS[step.area];
    return step;
  });
}

export function historyHandlers(context: Context): Handlers<typeof historyMethods> {
  return {
    undo: () => takeHistory(context, 'undo'),
    redo: () => takeHistory(context, 'redo'),
    getLatestStepId: () => latestStepId(context.database),
    undoStep: ({ id }) => takeHistory(context, 'undo', id),
  };
}

import type { effectMethods } from '../api/effect.ts';
import type { Handlers } from '../api/method.ts';
import type { Context } from '../context.ts';
import { startPreview } from '../effect/preview.ts';
import { requireModel } from '../store/models.ts';

export function effectHandlers(context: Context): Handlers<typeof effectMethods> {
  const { database, effects } = context;
  return {
    previewModel: ({ id }) => {
      requireModel(database, id);
      return startPreview(context, { modelId: id });
    },
    getEffect: ({ jobId, kind, offset, limit }) => database.read(() => effects.of(jobId).page(kind, offset, limit)),
  };
}

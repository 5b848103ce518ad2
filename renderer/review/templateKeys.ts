import { ANCHOR_SLOT } from '../../core/extraction/templates/slots.ts';
import type { Fill } from '../../core/workspace/api/index.ts';
import { ask } from '../controls/dialogs.ts';
import { type Bindings, withoutRepeat } from '../controls/keys.ts';
import { session } from '../engine/session.svelte.ts';
import WhyDialog from '../explain/WhyDialog.svelte';
import { common } from '../language/common.ts';
import { translated } from '../language/translated.ts';
import { pickCategory } from '../releases/pickCategory.ts';
import { review } from './review.svelte.ts';
import { runnerUpKey, slotKey } from './slotKeys.ts';

const t = translated({
  categoryOf: (product: string) => [`「${product}」のカテゴリ`, `Category of “${product}”`],
});

async function askCategory(template: number): Promise<void> {
  const { id, templates } = review.article!;
  const product = templates[template]?.[ANCHOR_SLOT];
  const chosen = product && (await pickCategory(t.categoryOf(product.text), common.set));
  if (chosen && review.article?.id === id) await review.edit({ kind: 'setCategory', template, category: chosen.id });
}

const exists = (template: number): boolean => template < review.article!.templates.length;

/** What the keys and the buttons of a template both do. */
export const templateActions = {
  explain: (template: number, slot: string): unknown => ask(WhyDialog, { id: review.article!.id, template, slot }),
  clear: (template: number, slot: string): unknown =>
    review.article!.templates[template]?.[slot] && review.edit({ kind: 'clearFill', template, slot }),
  remove: (template: number): unknown => exists(template) && review.edit({ kind: 'removeTemplate', template }),
  promote: (template: number): unknown =>
    template > 0 && review.edit({ kind: 'promoteTemplate', template }, () => review.choose(0)),
  /** A round-up's products often share a company or date. */
  share: (template: number, slot: string): unknown =>
    slot !== ANCHOR_SLOT &&
    review.article!.templates.length > 1 &&
    review.article!.templates[template][slot] &&
    review.edit({ kind: 'shareFill', template, slot }),
  categorise: askCategory,
  type: (template: number, slot: string): void => review.startDraft(template, slot),
};

/** Through the slots of one template and on into the next. */
function moveSlot(by: number): void {
  const { slots } = session.summary;
  const row = review.template * slots.length + slots.findIndex(({ id }) => id === review.slot) + by;
  const template = Math.floor(row / slots.length);
  if (row >= 0 && (template === 0 || exists(template))) review.choose(template, slots[row % slots.length].id);
}

function slotBindings(runnersUp: Record<string, Fill[]>): Bindings {
  const bindings: Bindings = {};
  session.summary.slots.forEach(({ id }, position) => {
    const key = slotKey(position);
    if (key)
      bindings[key] = withoutRepeat(() =>
        review.selection ? review.setFill(id, review.selection) : review.choose(review.template, id),
      );
    runnersUp[id]?.forEach((fill, rank) => {
      const letter = runnerUpKey(position, rank);
      if (letter) bindings[letter] = withoutRepeat(() => review.setFill(id, fill));
    });
  });
  return bindings;
}

export function templateKeys(runnersUp: Record<string, Fill[]>): Bindings {
  const once = (act: (template: number, slot: string) => unknown): Bindings[string] =>
    withoutRepeat(() => act(review.template, review.slot));
  return {
    ...slotBindings(runnersUp),
    Enter: once(() => review.finish('confirm')),
    n: once(() => review.finish('noRelease')),
    p: once(() => review.addTemplate()),
    m: once(templateActions.promote),
    o: once(templateActions.share),
    l: once(templateActions.categorise),
    y: once(templateActions.explain),
    i: once(templateActions.type),
    F2: once(templateActions.type),
    Delete: once(templateActions.clear),
    Backspace: once(templateActions.clear),
    'Shift+Delete': once(templateActions.remove),
    'Shift+Backspace': once(templateActions.remove),
    ArrowDown: () => moveSlot(1),
    ArrowUp: () => moveSlot(-1),
    ',': () => review.choose(review.template - 1),
    '.': () => review.choose(review.template + 1),
  };
}

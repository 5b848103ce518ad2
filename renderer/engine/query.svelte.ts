import { untrack } from 'svelte';
import { innerHeight } from 'svelte/reactivity/window';
import type { Page, Topic } from '../../core/workspace/api/index.ts';
import { session } from './session.svelte.ts';

/**
 * The answer to a call, asked again when the state that `load` reads or one of the topics changes.
 * The last answer stays until the next one comes, so nothing flickers. Create it while a component starts.
 */
export class Query<Value> {
  value = $state.raw<Value>();
  error = $state.raw<unknown>();
  busy = $state(false);
  #retries = $state(0);
  #onAnswer: (() => unknown) | undefined;

  constructor(load: () => Promise<Value> | undefined, topics: Topic[] = []) {
    $effect(() => {
      void [this.#retries, topics.map((topic) => session.revisions[topic])];
      let latest = true;
      const settle = (value: Value | undefined, error?: unknown): void => {
        if (!latest) return;
        const onAnswer = this.#onAnswer;
        [this.value, this.error, this.busy, this.#onAnswer] = [value, error, false, undefined];
        onAnswer?.();
      };
      const answer = load();
      if (answer) this.busy = true;
      else settle(undefined);
      answer?.then(settle, (error) => settle(undefined, error));
      return () => (latest = false);
    });
  }

  /** For a key that acts on the answer, and may be pressed before it has come. */
  whenAnswered(act: () => unknown): void {
    if (this.busy) this.#onAnswer = act;
    else act();
  }

  retry(): void {
    this.#retries++;
  }
}

const STEP = 30;

/** The rows of a long list that are in sight, with at least half a step more on either side. */
export class RowWindow<Row> {
  firstVisible = $state(0);
  readonly query: Query<{ page: Page<Row>; offset: number }>;
  #offset = $derived(Math.max(0, Math.floor(this.firstVisible / STEP - 0.5)) * STEP);

  constructor(
    load: (paging: { offset: number; limit: number }) => Promise<Page<Row>>,
    topics: Topic[],
    rowHeight: number,
  ) {
    // In tens, so that dragging the window's edge does not ask again at every row.
    const screenful = $derived(Math.ceil(innerHeight.current! / rowHeight / 10) * 10);
    this.query = new Query(async () => {
      const offset = this.#offset;
      const page = await load({ offset, limit: 2 * STEP + screenful });
      if (page.total <= offset) untrack(() => (this.firstVisible = 0));
      return { page, offset };
    }, topics);
  }

  get loaded(): Row[] {
    return this.query.value?.page.rows ?? [];
  }

  get total(): number {
    return this.query.value?.page.total ?? 0;
  }

  at(index: number): Row | undefined {
    return this.loaded[index - (this.query.value?.offset ?? 0)];
  }

  /** -1 unless a loaded row matches. */
  indexOf(matches: (row: Row) => boolean): number {
    const found = this.loaded.findIndex(matches);
    return found < 0 ? -1 : found + this.query.value!.offset;
  }
}

<!-- The products that a preview or an analysis finds to come, go and change. It fills while the job runs. -->
<script lang="ts">
  import type { ChangeKind, EffectPage } from '../../core/workspace/api/index.ts';
  import JobProgress from '../app/JobProgress.svelte';
  import { navigation } from '../app/navigation.svelte.ts';
  import Tabs from '../controls/Tabs.svelte';
  import VirtualList from '../controls/VirtualList.svelte';
  import { api } from '../engine/api.ts';
  import { Query, RowWindow } from '../engine/query.svelte.ts';
  import { session } from '../engine/session.svelte.ts';
  import { common } from '../language/common.ts';
  import { errorText } from '../language/errors.ts';
  import { count, plural } from '../language/format.ts';
  import { translated } from '../language/translated.ts';
  import SourceSentence from '../releases/SourceSentence.svelte';
  import EffectItem from './EffectItem.svelte';
  import { CHANGE_KINDS, countText } from './words.ts';

  const t = translated({
    title: ['影響を受ける製品', 'Products affected'],
    finished: (n: number) => [`${count(n)}件の記事を調べました`, `Checked ${plural(n, 'article')}`],
    stopped: (done: number, total: number) => [
      `${count(total)}件のうち${count(done)}件で中止しました`,
      `Stopped after ${count(done)} of ${plural(total, 'article')}`,
    ],
    none: ['該当する製品はありません。', 'No products.'],
    noneYet: ['まだ見つかっていません。', 'None found so far.'],
    scope: [
      '製品は記事ごとに数えます。対象は未確認の記事だけです。',
      'A product counts once for each article. Only unreviewed articles are affected.',
    ],
    open: (title: string) => [`記事を開く：${title}`, `Open the article: ${title}`],
  });
  /** `onleave` is called when a link leads to Review, so that a dialog can close. */
  const { jobId, onleave }: { jobId: number; onleave?: () => void } = $props();
  const job = $derived(session.jobs.find(({ id }) => id === jobId));
  const isRunning = $derived((job?.state ?? 'running') === 'running');
  let shown = $state<ChangeKind | 'all'>('all');
  // It can be assigned, and goes back to the first row when the job or the tab changes.
  let current = $derived((void [jobId, shown], 0));

  function load(paging: { offset?: number; limit: number }): Promise<EffectPage> {
    void job; // Each report of its progress loads the list again.
    return api.getEffect({ jobId, kind: shown === 'all' ? undefined : shown, ...paging });
  }

  const ROW_HEIGHT = 46;
  const rows = new RowWindow(load, ['sources'], ROW_HEIGHT);
  const summary = new Query(() => load({ limit: 0 }), ['sources']);
  const counts = $derived(summary.value?.counts ?? { added: 0, removed: 0, changed: 0 });
  const chosen = $derived(rows.at(current));
  const failure = $derived(job?.error ?? rows.query.error);

  function openArticle(): void {
    if (!chosen) return;
    const [{ articleId: id, template }] = chosen.sentences;
    navigation.openArticle({ id, template, span: chosen.product });
    onleave?.();
  }
</script>

<section class="stack tight" aria-label={t.title}>
  <header class="row wrap">
    <Tabs
      label={t.title}
      options={['all', ...CHANGE_KINDS]}
      name={(kind) => (kind === 'all' ? common.any : countText(counts, kind))}
      bind:value={shown}
    />
    <span class="grow"></span>
    {#if job?.state === 'running'}
      <JobProgress {job} />
    {:else if job}
      <span class={job.state === 'done' ? 'muted' : 'warn'} role="status">
        {job.state === 'done' ? t.finished(job.total) : t.stopped(job.done, job.total)}
      </span>
    {/if}
  </header>
  {#if failure}<p class="callout bad" role="alert">{errorText(failure)}</p>{/if}
  <div class="frame">
    {#if rows.total > 0}
      {#key shown}
        <VirtualList
          label={t.title}
          total={rows.total}
          rowHeight={ROW_HEIGHT}
          {current}
          onmove={(index) => (current = index)}
          onscroll={(first) => (rows.firstVisible = first)}
          keys={{ Enter: openArticle }}
        >
          {#snippet row(index, id)}
            {const change = $derived(rows.at(index))}
            <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
            <div
              {id}
              role="option"
              aria-selected={index === current}
              class={['item', { current: index === current }]}
              onclick={() => (current = index)}
            >
              {#if change}<EffectItem row={change} />{/if}
            </div>
          {/snippet}
        </VirtualList>
      {/key}
      <div class="stack tight sentences">
        {#if chosen}
          <button type="button" class="link" onclick={openArticle}>
            <span class="clip">{t.open(chosen.sentences[0].title)}</span>
          </button>
          {#each chosen.sentences as source, index (index)}<SourceSentence {source} isTitled={false} />{/each}
        {/if}
      </div>
    {:else if rows.query.value}
      <p class="muted none">{isRunning ? t.noneYet : t.none}</p>
    {/if}
  </div>
  <p class="small muted">{t.scope}</p>
</section>

<style>
  .frame {
    display: flex;
    flex-direction: column;
    height: var(--effect-height, min(460px, 52vh));
    border: 1px solid var(--line);
    border-radius: 8px;
    overflow: hidden;
  }
  .item {
    display: grid;
    grid-template-columns: 5.6em minmax(0, 1fr);
    gap: 0 10px;
    align-content: center;
    align-items: center;
    padding: 0 12px;
    border-bottom: 1px solid var(--line);
  }
  .sentences {
    flex: none;
    height: 30%;
    min-height: 84px;
    padding: 8px 12px;
    border-top: 1px solid var(--line-strong);
    overflow: auto;
  }
  .link {
    justify-content: start;
  }
  .none {
    margin: auto;
  }
</style>

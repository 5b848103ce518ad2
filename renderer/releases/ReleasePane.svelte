<script lang="ts">
  import { failedWith } from '../../core/errors.ts';
  import type { ReleaseRow } from '../../core/workspace/api/index.ts';
  import IconButton from '../controls/IconButton.svelte';
  import { singlePress } from '../controls/singlePress.ts';
  import { api } from '../engine/api.ts';
  import { Query } from '../engine/query.svelte.ts';
  import { common } from '../language/common.ts';
  import { errorText } from '../language/errors.ts';
  import { translated } from '../language/translated.ts';
  import { slotText } from './columns.ts';
  import { actFromPane, answerSuggestion, editRows } from './edits.ts';
  import MemoField from './MemoField.svelte';
  import ReleaseReports from './ReleaseReports.svelte';
  import { releases } from './releases.svelte.ts';
  import ReleaseValues from './ReleaseValues.svelte';
  import SourceSentence from './SourceSentence.svelte';
  import ValueConflict from './ValueConflict.svelte';
  import { releaseWords } from './words.ts';

  const t = translated({
    pane: ['発売情報の詳細', 'The release'],
    sentences: ['元の文', 'Source sentences'],
    suggestion: ['同じ製品ですか？', 'Is this the same product?'],
    excludedBefore: [
      '以前に除外した製品が、別の記事に載っています。',
      'You excluded this product before. Another article reports it.',
    ],
    same: ['同じ製品', 'Same product'],
    different: ['別の製品', 'Different'],
  });
  const { row }: { row: ReleaseRow } = $props();
  const key = $derived(row.key);
  const query = new Query(() => api.getRelease({ by: releases.by, key }), ['releases']);
  const detail = $derived(query.value);
  /** The table is about to move on from a row that has gone. */
  const isGone = $derived(failedWith(query.error, 'release-not-found'));
</script>

<aside class="pane" aria-label={t.pane} {@attach singlePress}>
  <header class="row">
    <button
      disabled={row.status === 'reviewed' || releases.typing !== undefined}
      onclick={() => actFromPane(() => editRows([key], { kind: 'confirmRows' }))}
    >
      {releaseWords.confirm}<kbd aria-hidden="true">C</kbd>
    </button>
    <button onclick={() => actFromPane(() => editRows([key], { kind: 'excludeRows' }))}>
      {releaseWords.exclude}<kbd aria-hidden="true">X</kbd>
    </button>
    <span class="grow"></span>
    <IconButton icon="close" label={common.close} onclick={() => (releases.current = undefined)} />
  </header>
  <div class="scroll stack">
    {#if row.excludedBefore}<p class="callout warn">{t.excludedBefore}</p>{/if}
    {#each detail?.suggestions ?? [] as other, at (other.key)}
      <section class="callout warn stack tight">
        <h3>{t.suggestion}</h3>
        <p class="other" lang="ja">
          {other.fills.product.text}<br /><span class="small muted">
            {['company', 'release_date', 'price']
              .map((slot) => slotText(other, slot))
              .filter(Boolean)
              .join(' · ')}
          </span>
        </p>
        <p class="row">
          <button onclick={() => actFromPane(() => answerSuggestion(detail!.release, other, true))}>
            {t.same}{#if at === 0}<kbd aria-hidden="true">Y</kbd>{/if}
          </button>
          <button onclick={() => actFromPane(() => answerSuggestion(detail!.release, other, false))}>
            {t.different}{#if at === 0}<kbd aria-hidden="true">N</kbd>{/if}
          </button>
        </p>
      </section>
    {/each}
    <ReleaseValues {row} />
    {#each detail?.conflicts ?? [] as { slot, values } (slot)}<ValueConflict
        row={detail!.release}
        {slot}
        {values}
      />{/each}
    {#if detail}
      <section class="stack tight" aria-label={t.sentences}>
        {#each detail.sentences as source, at (at)}
          <SourceSentence {source} isTitled={source.articleId !== detail.sentences[at - 1]?.articleId} />
        {/each}
      </section>
    {:else if query.error && !isGone}
      <p class="callout bad" role="alert">{errorText(query.error)}</p>
    {/if}
    <MemoField releaseId={row.releaseId} memo={row.memo} />
    {#if detail}<ReleaseReports reports={detail.reports} total={detail.release.reports} />{/if}
  </div>
</aside>

<style>
  aside {
    width: clamp(300px, 26vw, 420px);
  }
  header {
    padding: 6px 8px 6px 16px;
  }
  .scroll {
    gap: 10px;
    padding-top: 2px;
  }
  .other {
    color: var(--text);
  }
</style>

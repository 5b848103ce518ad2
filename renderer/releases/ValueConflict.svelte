<script lang="ts">
  import type { DifferingValue, ReleaseRow } from '../../core/workspace/api/index.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import { slotName } from '../language/common.ts';
  import { fillText } from '../language/format.ts';
  import { translated } from '../language/translated.ts';
  import { actFromPane, editRows } from './edits.ts';
  import { releases } from './releases.svelte.ts';
  import { articleDateText } from './words.ts';

  const t = translated({
    conflict: (slot: string) => [`${slot}が記事によって違います`, `${slot}: the articles disagree`],
    take: ['この値にする', 'Use this'],
    shown: ['採用中', 'In use'],
  });
  const { row, slot, values }: { row: ReleaseRow; slot: string; values: DifferingValue[] } = $props();
  const shown = $derived(values.findIndex(({ fill }) => fillText(fill) === fillText(row.fills[slot])));

  /** Among checked values the latest article's wins, so taking an earlier article's would change nothing. */
  const canTake = (index: number): boolean =>
    releases.by === 'release' && (index > shown || !row.checked.includes(slot));

  function take({ key, fill }: DifferingValue): void {
    actFromPane(() => editRows([key], { kind: 'setValue', slot, text: fill.text }, { by: 'template' }));
  }
</script>

<section class="callout warn">
  <h3>{t.conflict(slotName(slot))}</h3>
  {#each values as value, index (index)}
    <p class="row">
      <span class="small muted number">{articleDateText(value.articleDate)}</span>
      <button class="link grow" onclick={() => navigation.openArticle({ id: value.articleId, slot, span: value.fill })}>
        {fillText(value.fill)}
      </button>
      {#if index === shown}
        <span class="small muted number">{t.shown}</span>
      {:else if canTake(index)}
        <button class="chip" onclick={() => take(value)}>{t.take}</button>
      {/if}
    </p>
  {/each}
</section>

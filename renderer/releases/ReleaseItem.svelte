<script lang="ts">
  import type { ReleaseRow } from '../../core/workspace/api/index.ts';
  import Icon from '../controls/Icon.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import StatusMark from '../controls/StatusMark.svelte';
  import { translated } from '../language/translated.ts';
  import CheckMark from './CheckMark.svelte';
  import { CATEGORY, isChecked, isSlot, type TableColumn } from './columns.ts';
  import { openSentence, releases } from './releases.svelte.ts';
  import ValueEditor from './ValueEditor.svelte';
  import { releaseWords } from './words.ts';

  const t = translated({
    mark: ['この行を選択', 'Mark this row'],
    open: ['記事の該当箇所を開く', 'Open its sentence'],
    conflict: ['記事によって値が違います', 'The articles disagree'],
  });

  interface Props {
    id: string;
    row: ReleaseRow | undefined;
    columns: TableColumn[];
    onpick: () => void;
    onmark: (isRange: boolean) => void;
  }
  const { id, row, columns, onpick, onmark }: Props = $props();
  const current = $derived(row !== undefined && row.key === releases.current?.row.key);
  const isControl = ({ target }: Event): boolean => (target as Element).closest('input, button') !== null;
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
<div
  {id}
  role="row"
  aria-selected={current}
  class={['item', { current }]}
  onclick={(event) => isControl(event) || onpick()}
>
  {#if row}
    <span class="row" role="gridcell">
      <input
        type="checkbox"
        tabindex="-1"
        aria-label={t.mark}
        title={t.mark}
        checked={releases.marked.has(row.key)}
        onclick={({ shiftKey }) => onmark(shiftKey)}
      />
    </span>
    {#each columns as column (column.id)}
      {const conflict = $derived(row.conflicts.includes(column.id))}
      {const muted = $derived(column.id === CATEGORY ? !row.category : !isSlot(column.id))}
      <span
        class={[
          'cell clip',
          { number: column.numeric, warn: conflict, muted, cursor: current && column.id === releases.column },
        ]}
        role="gridcell"
        lang="ja"
        title={conflict ? t.conflict : column.text(row)}
        onclick={() => (releases.column = column.id)}
      >
        {#if current && releases.typing?.place === 'table' && releases.typing.slot === column.id}
          <ValueEditor {row} slot={column.id} />
        {:else}
          {#if isChecked(row, column.id)}<CheckMark />{/if}{#if conflict}<Icon
              name="warning"
            />{/if}{#if column.id === 'product' && row.suggestions}<span class="warn" title={releaseWords.suggested}>
              <Icon name="copy" />
            </span>{/if}{#if column.id === 'product' && row.excludedBefore}<span
              class="warn"
              title={releaseWords.excludedBefore}
            >
              <Icon name="undo" />
            </span>{/if}{column.text(row)}
        {/if}
      </span>
    {/each}
    <span class="row end" role="gridcell">
      <StatusMark status={row.status} /><IconButton
        icon="right"
        label={t.open}
        tabindex={-1}
        onclick={() => openSentence(row)}
      />
    </span>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: var(--columns);
    align-items: center;
    padding: 0 4px 0 12px;
    border-bottom: 1px solid var(--line);
  }
  .cell {
    height: 28px;
    padding: 0 5px;
    border-radius: 4px;
    line-height: 28px;
  }
  .cell:has(:global(input)) {
    padding: 0;
    text-overflow: clip;
  }
  .cursor {
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }
  .end {
    gap: 2px;
    padding-left: 4px;
  }
</style>

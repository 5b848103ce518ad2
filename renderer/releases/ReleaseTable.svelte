<script lang="ts">
  import { untrack } from 'svelte';
  import { ANCHOR_SLOT } from '../../core/extraction/templates/slots.ts';
  import type { ReleaseRow } from '../../core/workspace/api/index.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import { attempt } from '../app/notices.svelte.ts';
  import { language } from '../app/preferences.svelte.ts';
  import Empty from '../controls/Empty.svelte';
  import Icon from '../controls/Icon.svelte';
  import Loaded from '../controls/Loaded.svelte';
  import VirtualList from '../controls/VirtualList.svelte';
  import { api } from '../engine/api.ts';
  import { RowWindow } from '../engine/query.svelte.ts';
  import { session } from '../engine/session.svelte.ts';
  import { common } from '../language/common.ts';
  import { count, plural } from '../language/format.ts';
  import { translated } from '../language/translated.ts';
  import { asTableLoad } from './afterTable.ts';
  import { loadRows } from './drawnEdits.svelte.ts';
  import { fitColumns, type FittedColumn } from './fitColumns.ts';
  import ReleaseItem from './ReleaseItem.svelte';
  import { releases } from './releases.svelte.ts';
  import { editCell, markAll, rowKeys } from './rowKeys.ts';

  const t = translated({
    table: ['発売情報の表', 'Table of releases'],
    release: (n: number) => [`${count(n)}件の発売情報`, plural(n, 'release')],
    template: (n: number) => [`${count(n)}件の抽出結果`, plural(n, 'template')],
    noMatch: ['該当する発売情報はありません', 'No release matches'],
    none: ['発売情報はまだありません', 'No releases yet'],
    noneText: [
      '記事を取り込むと、見つかった発売情報がここに並びます。',
      'Import articles, and the releases found in them are listed here.',
    ],
    markAll: ['すべての行を選択', 'Mark every row'],
    toReview: ['確認画面へ', 'Go to Review'],
  });
  const ROW_HEIGHT = 31;
  const rows = new RowWindow(
    (paging) => asTableLoad(loadRows({ ...releases.query, ...paging })),
    ['releases', 'hierarchy'],
    ROW_HEIGHT,
  );
  /** In pixels: the tick box, the status and the link, the padding and the scroll bar. */
  const MARGINS = 20 + 48 + 16 + 12;
  const HEAD_AND_FOOT = 56;
  let width = $state(1200);
  let height = $state(600);
  let fitted: { layoutKey: string; columns: FittedColumn[] } | undefined;
  /** Scrolling and editing move the columns only when a value in sight would be cut. */
  const columns = $derived.by(() => {
    const inSight = Array.from(
      { length: Math.ceil((height - HEAD_AND_FOOT) / ROW_HEIGHT) },
      (_, at) => rows.at(rows.firstVisible + at) ?? [],
    ).flat();
    const layoutKey = JSON.stringify([width, language(), session.summary.slots, rows.total]);
    const kept = fitted?.layoutKey === layoutKey ? fitted.columns : undefined;
    fitted = { layoutKey, columns: fitColumns(inSight, width - MARGINS, kept) };
    return fitted.columns;
  });
  let list = $state<VirtualList>();
  let shownQuery = JSON.stringify(releases.query);
  let lastMarked = 0;
  /** The row that followed the current one when it was chosen. Work goes on there, though an edit sorts this one away. */
  let nextKey: string | undefined;

  $effect(() => {
    const query = JSON.stringify(releases.query);
    if (query === shownQuery) return;
    shownQuery = query;
    [releases.current, releases.typing, rows.firstVisible] = [undefined, undefined, 0];
    untrack(() => list?.scrollToTop());
  });

  /** A template's key is its position, which shifts when an earlier one of its article is excluded. */
  function placeOf({ key, articleId, fills }: ReleaseRow): number {
    const hasKey = (row: ReleaseRow): boolean => row.key === key;
    const isNamesake = (row: ReleaseRow): boolean =>
      row.articleId === articleId && row.fills[ANCHOR_SLOT].text === fills[ANCHOR_SLOT].text;
    const places = [(row: ReleaseRow) => hasKey(row) && isNamesake(row), isNamesake, hasKey].map((test) =>
      rows.indexOf(test),
    );
    return places.find((place) => place >= 0) ?? -1;
  }

  // An edit may move the current row, or take it away, and then the row in its place follows.
  $effect(() => {
    const page = rows.query.value?.page;
    void page?.rows;
    untrack(() => {
      if (!page || !releases.current) return;
      const { row: was, index: wasAt } = releases.current;
      const found = placeOf(was);
      const index = found < 0 ? Math.min(wasAt, page.total - 1) : found;
      const row = rows.at(index);
      if (!row && index >= 0) return;
      if (found < 0 && releases.typing) list?.focus();
      if (found < 0) releases.typing = undefined;
      releases.current = row && { row, index };
    });
  });

  async function choose(index: number): Promise<void> {
    if (index === releases.current?.index || index >= rows.total) return;
    const row = rows.at(index) ?? (await api.listReleases({ ...releases.query, offset: index, limit: 1 })).rows[0];
    [releases.current, releases.typing] = [row && { row, index }, undefined];
    nextKey = rows.at(index + 1)?.key;
  }

  function goToNext(): Promise<void> {
    const { index = -1, row } = releases.current ?? {};
    const remembered = rows.indexOf(({ key }) => key === nextKey && key !== row?.key);
    return choose(remembered < 0 ? index + 1 : remembered);
  }

  async function mark(index: number, isRange: boolean): Promise<void> {
    const [first, last] = [lastMarked, index].sort((a, b) => a - b);
    lastMarked = index;
    releases.toggleMark(rows.at(index)!.key);
    list?.focus();
    if (!isRange) return;
    for (const key of (await api.listReleaseKeys(releases.query)).slice(first, last + 1)) releases.marked.add(key);
  }

  let isCellClicked = false;

  /** The first click of a double one may open the pane, so the second can fall anywhere. */
  function editOnDoubleClick(event: MouseEvent): void {
    const target = event.target as Element;
    if (event.detail === 1) isCellClicked = target.closest('[role=gridcell], input, button')?.role === 'gridcell';
    if (event.detail !== 2 || !isCellClicked) return;
    event.preventDefault();
    event.stopPropagation();
    editCell();
  }

  const keys = rowKeys(() => columns, goToNext);
</script>

<svelte:window onclickcapture={editOnDoubleClick} />

<section
  class="pane grow paper"
  bind:clientWidth={width}
  bind:clientHeight={height}
  aria-busy={rows.query.busy}
  style:--columns="20px {columns.map((column) => `${column.width}px`).join(' ')} 48px"
>
  <Loaded query={rows.query}>
    {#if rows.total}
      <VirtualList
        takesFocus
        bind:this={list}
        role="grid"
        label={t.table}
        total={rows.total}
        rowHeight={ROW_HEIGHT}
        current={releases.current?.index ?? -1}
        {keys}
        onmove={(index) => attempt(() => choose(index))}
        onscroll={(first) => (rows.firstVisible = first)}
      >
        {#snippet header()}
          <div class="head" role="row">
            <span class="row" role="columnheader">
              <input
                type="checkbox"
                tabindex="-1"
                aria-label={t.markAll}
                title={t.markAll}
                bind:checked={() => releases.marked.size > 0, (on) => (on ? markAll() : releases.marked.clear())}
                indeterminate={releases.marked.size > 0 && releases.marked.size < rows.total}
                onclick={() => list?.focus()}
              />
            </span>
            {#each columns as { id, name, sort, numeric } (id)}
              {const sorted = $derived(sort === releases.sort)}
              <span
                class={['caption clip', { number: numeric }]}
                role="columnheader"
                aria-sort={sorted ? (releases.descending ? 'descending' : 'ascending') : undefined}
              >
                {#if sort}
                  <button
                    class="quiet"
                    onclick={() => releases.sortBy(sort)}
                    onkeydown={(event) => ['Enter', ' '].includes(event.key) && event.stopPropagation()}
                  >
                    {name}{#if sorted}<Icon name={releases.descending ? 'down' : 'up'} />{/if}
                  </button>
                {:else}{name}{/if}
              </span>
            {/each}
          </div>
        {/snippet}
        {#snippet row(index, id)}<ReleaseItem
            {id}
            {columns}
            row={rows.at(index)}
            onpick={() => choose(index)}
            onmark={(isRange) => attempt(() => mark(index, isRange))}
          />{/snippet}
      </VirtualList>
      <p class="small muted total" role="status">{t[releases.by](rows.total)}</p>
    {:else if session.summary.templates}
      <Empty title={t.noMatch}><button onclick={() => (releases.filter = {})}>{common.clearFilters}</button></Empty>
    {:else}
      <Empty title={t.none} text={t.noneText}>
        <button onclick={() => (navigation.screen = 'review')}>{t.toReview}</button>
      </Empty>
    {/if}
  </Loaded>
</section>

<style>
  .head {
    display: grid;
    flex: none;
    grid-template-columns: var(--columns);
    align-items: center;
    padding: 0 4px 0 12px;
    overflow: hidden;
    border-bottom: 1px solid var(--line-strong);
    scrollbar-gutter: stable;
  }
  .head .caption {
    padding: 0 5px;
  }
  .head button {
    gap: 0;
    padding: 0;
    border: 0;
    outline-offset: -2px;
  }
  [aria-sort] button {
    color: var(--text);
  }
  .total {
    padding: 3px 12px;
    border-top: 1px solid var(--line);
  }
</style>

<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '../app/notices.svelte.ts';
  import { ask } from '../controls/dialogs.ts';
  import Empty from '../controls/Empty.svelte';
  import FilterToggle from '../controls/FilterToggle.svelte';
  import Loaded from '../controls/Loaded.svelte';
  import Menu from '../controls/Menu.svelte';
  import SearchField from '../controls/SearchField.svelte';
  import VirtualList from '../controls/VirtualList.svelte';
  import { api } from '../engine/api.ts';
  import { RowWindow } from '../engine/query.svelte.ts';
  import { common } from '../language/common.ts';
  import { translated } from '../language/translated.ts';
  import ArticleFilters from './ArticleFilters.svelte';
  import ArticleItem from './ArticleItem.svelte';
  import BulkAcceptDialog from './BulkAcceptDialog.svelte';
  import { review } from './review.svelte.ts';

  const t = translated({
    articles: ['記事', 'Articles'],
    search: ['記事を検索', 'Search articles'],
    order: ['並び順', 'Order'],
    file: ['ファイル順', 'By file'],
    'least-certain': ['確信度の低い順', 'Least certain first'],
    newest: ['新しい順', 'Newest first'],
    oldest: ['古い順', 'Oldest first'],
    bulk: ['確信度の高い記事を一括承認…', 'Accept confident articles in bulk…'],
    again: ['未確認の記事を再抽出', 'Extract unreviewed articles again'],
    none: ['該当する記事はありません', 'No article matches'],
  });
  const ORDERS = ['file', 'least-certain', 'newest', 'oldest'] as const;

  const ROW_HEIGHT = 54;
  const rows = new RowWindow((paging) => api.listArticles({ ...review.listing, ...paging }), ['articles'], ROW_HEIGHT);
  const openId = $derived(review.article?.id);
  const loadedPosition = $derived(rows.indexOf(({ id }) => id === openId));
  let position = $state(-1);
  let list = $state<VirtualList>();
  let shownListing = review.listing;

  $effect(() => {
    if (loadedPosition >= 0) position = loadedPosition;
  });

  // The list follows the open article; a new order, or a filter that leaves the article out, starts from the top.
  $effect(() => {
    if (rows.query.busy) return;
    const [id, listing, loaded] = [openId, review.listing, untrack(() => loadedPosition)];
    const [relisted, reordered] = [
      JSON.stringify(listing) !== JSON.stringify(shownListing),
      listing.order !== shownListing.order,
    ];
    if (!relisted && (!id || loaded >= 0)) return;
    let latest = true;
    void attempt(async () => {
      const found = !id || reordered ? null : loaded >= 0 ? loaded : await api.locateArticle({ id, ...listing });
      if (!latest) return;
      [position, shownListing] = [found ?? -1, listing];
      if (found !== null || !relisted) return;
      list?.scrollToTop();
      const first = untrack(() => rows.at(0));
      await (first ? review.open({ id: first.id }) : review.openRow(0));
    });
    return () => (latest = false);
  });
</script>

<section class="pane" aria-label={t.articles} aria-busy={rows.query.busy}>
  <div class="toolbar">
    <SearchField
      label={t.search}
      value={review.filter.search}
      onsearch={(text) => (review.filter.search = text || undefined)}
    />
    <FilterToggle filter={review.filter} bind:open={review.filtersOpen} />
  </div>
  {#if review.filtersOpen}<ArticleFilters />{/if}
  <div class="row small summary">
    <span class="grow clip muted" role="status">{rows.query.value ? common.articles(rows.total) : ''}</span>
    <Menu
      label={t.order}
      text={t[review.order]}
      items={ORDERS.map((order) => ({
        label: t[order],
        checked: review.order === order,
        run: () => (review.order = order),
      }))}
    />
    <Menu
      label={common.more}
      icon="more"
      items={[
        { label: t.bulk, run: () => ask(BulkAcceptDialog, {}) },
        { label: t.again, run: () => attempt(() => api.extractAgain()) },
      ]}
    />
  </div>
  <Loaded query={rows.query}>
    {#if rows.total}
      <VirtualList
        bind:this={list}
        label={t.articles}
        total={rows.total}
        rowHeight={ROW_HEIGHT}
        current={position}
        onmove={(index) => review.openRow(index)}
        onscroll={(first) => (rows.firstVisible = first)}
        keys={{ ArrowDown: () => review.step('next'), ArrowUp: () => review.step('previous') }}
      >
        {#snippet row(index, id)}<ArticleItem {id} row={rows.at(index)} />{/snippet}
      </VirtualList>
    {:else}
      <Empty title={t.none}><button onclick={() => (review.filter = {})}>{common.clearFilters}</button></Empty>
    {/if}
  </Loaded>
</section>

<style>
  section {
    width: clamp(264px, 22vw, 380px);
  }
  .summary {
    flex: none;
    gap: 0;
    padding: 1px 6px 1px 12px;
    border-bottom: 1px solid var(--line);
  }
  .summary :global(button) {
    gap: 2px;
    padding-inline: 4px;
  }
</style>

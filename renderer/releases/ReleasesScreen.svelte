<script lang="ts">
  import { ANCHOR_SLOT } from '../../core/extraction/templates/slots.ts';
  import { ask } from '../controls/dialogs.ts';
  import FilterToggle from '../controls/FilterToggle.svelte';
  import Icon from '../controls/Icon.svelte';
  import SearchField from '../controls/SearchField.svelte';
  import Tabs from '../controls/Tabs.svelte';
  import { api } from '../engine/api.ts';
  import { Query } from '../engine/query.svelte.ts';
  import { session } from '../engine/session.svelte.ts';
  import { common } from '../language/common.ts';
  import { translated } from '../language/translated.ts';
  import { NOT_REVIEWED } from '../review/review.svelte.ts';
  import RuleOffers from '../rules/RuleOffers.svelte';
  import ChosenFilters from './ChosenFilters.svelte';
  import CompaniesDialog from './CompaniesDialog.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import MarkedRows from './MarkedRows.svelte';
  import NewsFilters from './NewsFilters.svelte';
  import QuickFilters, { type QuickFilter } from './QuickFilters.svelte';
  import ReleaseCharts from './ReleaseCharts.svelte';
  import ReleaseFilters from './ReleaseFilters.svelte';
  import ReleasePane from './ReleasePane.svelte';
  import { releases } from './releases.svelte.ts';
  import ReleaseTable from './ReleaseTable.svelte';
  import Views from './Views.svelte';
  import { releaseWords } from './words.ts';

  const t = translated({
    search: ['企業や製品を検索', 'Search companies and products'],
    release: ['製品ごと', 'By release'],
    template: ['抽出結果ごと', 'By template'],
    charts: ['グラフ', 'Charts'],
    companies: ['企業の別名…', 'Company aliases…'],
    export: ['書き出す…', 'Export…'],
    unconfirmed: ['確認前', 'Not confirmed'],
    offers: (product: string) => [
      `「${product}」の誤りを防ぐ規則`,
      `Rules that would have prevented the error in ${product}`,
    ],
    doubtful: ['確信度60%未満', 'Under 60% sure'],
  });
  const toCheck: QuickFilter[] = $derived([
    { name: t.unconfirmed, conditions: { statuses: NOT_REVIEWED } },
    { name: t.doubtful, conditions: { maxConfidence: 0.59 } },
    { name: releaseWords.suggested, conditions: { suggested: true } },
    { name: releaseWords.conflicting, conditions: { conflicting: true } },
    { name: releaseWords.excludedBefore, conditions: { excludedBefore: true }, isRare: true },
  ]);
  const batchList = new Query(() => api.listBatches(), ['sources']);
  const batches = $derived(batchList.value ?? []);
  const since = $derived(releases.sinceAmong(batches));

  // A filter on what is new follows the choice of batch, and the next import.
  $effect(() => {
    if (since && releases.filter.news) releases.filter.news.since = since;
  });

  const isFiltered = $derived(Object.values(releases.filter).some((value) => value !== undefined));
</script>

<div class="pane grow">
  <div class="toolbar">
    <Tabs
      label={releaseWords.rowUnit}
      options={['release', 'template']}
      name={(by) => t[by]}
      bind:value={releases.by}
    />
    <div class="row search">
      <SearchField
        label={t.search}
        value={releases.filter.search}
        onsearch={(text) => (releases.filter.search = text || undefined)}
      />
    </div>
    <FilterToggle filter={releases.filter} bind:open={releases.filtersOpen} />
    <Views {since} />
    <button
      class={{ on: releases.chartsOpen }}
      aria-pressed={releases.chartsOpen}
      onclick={() => (releases.chartsOpen = !releases.chartsOpen)}
    >
      {t.charts}
    </button>
    <button onclick={() => ask(CompaniesDialog, {})}>{t.companies}</button>
    <button class="primary" onclick={() => ask(ExportDialog, {})}><Icon name="export" />{t.export}</button>
  </div>
  <div class="panes">
    <div class="pane grow">
      {#if releases.filtersOpen}<ReleaseFilters />{/if}
      {#if releases.chartsOpen}<ReleaseCharts />{/if}
      {#if session.summary.templates}
        <div class="toolbar wrap strip">
          {#if releases.marked.size > 0}
            <MarkedRows />
          {:else}
            {#if since}<NewsFilters {batches} {since} /><span class="divider"></span>{/if}
            <QuickFilters filters={toCheck} />
          {/if}
        </div>
      {/if}
      {#if isFiltered}
        <div class="toolbar wrap strip chosen">
          <ChosenFilters />
          <button class="link small" onclick={() => (releases.filter = {})}>{common.clearFilters}</button>
        </div>
      {/if}
      <ReleaseTable />
      {#if releases.corrected}
        <RuleOffers
          articleId={releases.corrected.articleId}
          title={t.offers(releases.corrected.fills[ANCHOR_SLOT].text)}
        />
      {/if}
    </div>
    {#if releases.current}<ReleasePane row={releases.current.row} />{/if}
  </div>
</div>

<style>
  .search {
    flex: 0 1 280px;
  }
  .divider {
    height: 18px;
    margin: 0 4px;
    border-left: 1px solid var(--line-strong);
  }
  .strip {
    min-height: 39px;
    padding-block: 4px;
  }
  .chosen {
    min-height: 0;
  }
</style>

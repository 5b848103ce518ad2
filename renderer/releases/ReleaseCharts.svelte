<script lang="ts">
  import Bars from '../controls/Bars.svelte';
  import { api } from '../engine/api.ts';
  import { Query } from '../engine/query.svelte.ts';
  import { count } from '../language/format.ts';
  import { translated } from '../language/translated.ts';
  import { releases } from './releases.svelte.ts';
  import Timeline from './Timeline.svelte';

  const t = translated({
    timeline: ['発売時期', 'Timeline'],
    undated: (n: number) => [`発売日不明 ${count(n)}件`, `${count(n)} undated`],
    companies: ['企業別', 'By company'],
    types: ['製品の型別', 'By product type'],
  });
  /** The table's rows are asked for first. */
  const DELAY_MS = 30;
  const charts = new Query(async () => {
    const { selection } = releases;
    await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
    return api.getReleaseCharts(selection);
  }, ['releases', 'hierarchy']);
  const {
    timeline = [],
    undated = 0,
    companies = [],
    productTypes = [],
  } = $derived(charts.value ?? ({} as Partial<NonNullable<typeof charts.value>>));

  /** The filters open, to show what the click did and how to take it back. */
  const narrowing = (narrow: () => unknown) => (): void => {
    narrow();
    releases.filtersOpen = true;
  };
</script>

{#if charts.value?.total !== 0}
  <div class="charts">
    <section class="pane" aria-label={t.timeline}>
      <h3 class="row caption"><span class="grow">{t.timeline}</span>{undated ? t.undated(undated) : ''}</h3>
      <Timeline
        {timeline}
        onpick={(dateFrom, dateTo) => narrowing(() => Object.assign(releases.filter, { dateFrom, dateTo }))()}
      />
    </section>
    <section class="pane" aria-label={t.companies}>
      <h3 class="caption">{t.companies}</h3>
      <div class="scroll">
        <Bars
          bars={companies.map(({ company, count: value }) => ({
            label: company,
            value,
            text: count(value),
            onpick: narrowing(() => (releases.filter.company = company)),
          }))}
        />
      </div>
    </section>
    <section class="pane" aria-label={t.types}>
      <h3 class="caption">{t.types}</h3>
      <div class="scroll">
        <Bars
          bars={productTypes.map(({ type, count: value }) => ({
            label: type.name,
            value,
            text: count(value),
            onpick: narrowing(() => releases.filterByType(type)),
          }))}
        />
      </div>
    </section>
  </div>
{/if}

<style>
  .charts {
    display: grid;
    flex: none;
    grid-template: 100% / minmax(0, 1.6fr) repeat(2, minmax(0, 1fr));
    height: 178px;
    border-bottom: 1px solid var(--line);
  }
  h3 {
    padding: 8px 14px 4px;
  }
  .scroll {
    margin-bottom: 9px;
    padding: 0 14px;
  }
</style>

<script lang="ts">
  import { ANCHOR_SLOT } from '../../core/extraction/templates/slots.ts';
  import CompanyField from '../controls/CompanyField.svelte';
  import OriginFilters from '../controls/OriginFilters.svelte';
  import RangeFields from '../controls/RangeFields.svelte';
  import StatusFilter from '../controls/StatusFilter.svelte';
  import { session } from '../engine/session.svelte.ts';
  import { common, slotName } from '../language/common.ts';
  import { translated } from '../language/translated.ts';
  import { pickCategory } from './pickCategory.ts';
  import { releases } from './releases.svelte.ts';
  import { releaseWords } from './words.ts';

  const t = translated({
    addCategory: ['絞り込むカテゴリを追加', 'Add a category to the filter'],
    price: ['価格（円）', 'Price (yen)'],
    empty: ['空欄の項目', 'Empty slot'],
  });

  async function addCategory(): Promise<void> {
    const chosen = await pickCategory(t.addCategory, common.add);
    if (chosen) releases.choose('categories', [...releases.chosen('categories'), chosen.id]);
  }

  function addCompany(company: string | undefined): void {
    if (company) releases.choose('companies', [...releases.chosen('companies'), company]);
  }
</script>

<div class="row wrap filters">
  <label class="field">
    {slotName('company')}<CompanyField placeholder="{common.add}…" bind:value={() => undefined, addCompany} />
  </label>
  <label class="field">{releaseWords.category}<button onclick={addCategory}>{common.add}…</button></label>
  <div class="dates">
    <RangeFields
      label={slotName('release_date')}
      kind="date"
      bind:from={releases.filter.dateFrom}
      bind:to={releases.filter.dateTo}
    />
  </div>
  <div class="numbers">
    <RangeFields
      label={t.price}
      kind="number"
      bind:from={releases.filter.minPrice}
      bind:to={releases.filter.maxPrice}
    />
  </div>
  <div class="numbers">
    <RangeFields
      label={common.confidencePercent}
      kind="percent"
      bind:from={releases.filter.minConfidence}
      bind:to={releases.filter.maxConfidence}
    />
  </div>
  <label class="field">
    {t.empty}
    <select bind:value={releases.filter.emptySlot}>
      <option value={undefined}>{common.any}</option>
      {#each session.summary.slots.filter(({ id }) => id !== ANCHOR_SLOT) as { id } (id)}
        <option value={id}>{slotName(id)}</option>
      {/each}
    </select>
  </label>
  <div class="dates">
    <RangeFields
      label={releaseWords.articleDate}
      kind="date"
      bind:from={releases.filter.articleFrom}
      bind:to={releases.filter.articleTo}
    />
  </div>
  <OriginFilters bind:filter={releases.filter} />
  <StatusFilter bind:value={releases.filter.statuses} />
</div>

<style>
  .filters {
    flex: none;
    gap: 8px 16px;
    align-items: end;
    padding: 10px;
    border-bottom: 1px solid var(--line);
  }
  .filters :global(select) {
    width: 170px;
  }
  .filters :global(.field) {
    flex: none;
  }
  .filters > :global(.row:not(:has(*))) {
    display: none;
  }
  .dates {
    width: 260px;
  }
  .numbers {
    width: 160px;
  }
</style>

<script lang="ts">
  import CompanyField from '../controls/CompanyField.svelte';
  import RangeFields from '../controls/RangeFields.svelte';
  import StatusFilter from '../controls/StatusFilter.svelte';
  import { pickType } from '../hierarchy/pickType.ts';
  import { common, slotName } from '../language/common.ts';
  import { translated } from '../language/translated.ts';
  import { releases } from './releases.svelte.ts';

  const t = translated({
    type: ['製品の型', 'Product type'],
    choose: ['選ぶ', 'Choose'],
    price: ['価格（円）', 'Price (yen)'],
    conflicting: ['記事間で食い違うものだけ', 'Only where articles disagree'],
  });

  async function toggleType(): Promise<void> {
    releases.filterByType(
      releases.filter.productType ? undefined : await pickType({ title: t.type, action: t.choose }),
    );
  }
</script>

<div class="row wrap filters">
  <label class="field">{slotName('company')}<CompanyField bind:value={releases.filter.company} /></label>
  <label class="field">
    {t.type}<button class={{ on: releases.filter.productType }} onclick={toggleType}>
      {releases.filter.productType ? `${releases.typeName} ×` : common.any}
    </button>
  </label>
  <div class="dates">
    <RangeFields
      label={slotName('release_date')}
      kind="date"
      bind:from={releases.filter.dateFrom}
      bind:to={releases.filter.dateTo}
    />
  </div>
  <div class="prices">
    <RangeFields
      label={t.price}
      kind="number"
      bind:from={releases.filter.minPrice}
      bind:to={releases.filter.maxPrice}
    />
  </div>
  <label class="field">
    {common.confidence}
    <select bind:value={releases.filter.minConfidence}>
      <option value={undefined}>{common.any}</option>
      {#each [50, 70, 80, 90, 95] as least (least)}<option value={least / 100}>≥ {least}%</option>{/each}
    </select>
  </label>
  <StatusFilter bind:value={releases.filter.statuses} />
  <label class="choice small">
    <input
      type="checkbox"
      bind:checked={() => releases.filter.conflicting ?? false, (on) => (releases.filter.conflicting = on || undefined)}
    />{t.conflicting}
  </label>
  <button class="link small" onclick={() => (releases.filter = {})}>{common.clearFilters}</button>
</div>

<style>
  .filters {
    flex: none;
    gap: 8px 16px;
    align-items: end;
    padding: 10px;
    border-bottom: 1px solid var(--line);
  }
  .dates {
    width: 260px;
  }
  .prices {
    width: 190px;
  }
</style>

<script lang="ts" module>
  import type { ReleaseFilter } from '../../core/workspace/api/index.ts';

  export interface QuickFilter {
    name: string;
    /** It replaces the filter's conditions of the same kind. */
    conditions: ReleaseFilter;
    /** It is offered only while it has rows. */
    isRare?: boolean;
  }
</script>

<script lang="ts">
  import { api } from '../engine/api.ts';
  import { Query } from '../engine/query.svelte.ts';
  import { count } from '../language/format.ts';
  import { afterTable } from './afterTable.ts';
  import { releases } from './releases.svelte.ts';

  const { filters }: { filters: QuickFilter[] } = $props();
  const countRows = afterTable(api.countReleases);
  const counts = new Query(() => {
    const { by, filter } = releases.selection;
    return countRows({
      by,
      filters: filters.map(({ conditions }) => ({ ...filter, ...conditions })),
    });
  }, ['releases', 'hierarchy']);

  const isOn = ({ conditions }: QuickFilter): boolean =>
    Object.entries(conditions).every(
      ([key, value]) => JSON.stringify(releases.filter[key as keyof ReleaseFilter]) === JSON.stringify(value),
    );

  function toggle(filter: QuickFilter): void {
    const cleared = Object.fromEntries(Object.keys(filter.conditions).map((key) => [key, undefined]));
    Object.assign(releases.filter, isOn(filter) ? cleared : filter.conditions);
  }
</script>

{#each filters as filter, at (at)}
  {#if !filter.isRare || isOn(filter) || counts.value?.[at]}
    <button class="chip" aria-pressed={isOn(filter)} onclick={() => toggle(filter)}>
      {filter.name}
      <span class="number">{counts.value ? count(counts.value[at]) : ''}</span>
    </button>
  {/if}
{/each}

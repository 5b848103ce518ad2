<script lang="ts">
  import { translated } from '../language/translated.ts';
  import Icon from './Icon.svelte';

  const t = translated({ filters: ['絞り込み', 'Filters'] });
  let { filter, open = $bindable() }: { filter: object; open: boolean } = $props();
  const conditions = $derived(
    Object.entries(filter).filter(([key, value]) => key !== 'search' && value !== undefined).length,
  );
</script>

<button
  type="button"
  aria-label={t.filters}
  title={t.filters}
  aria-expanded={open}
  class={{ on: conditions > 0 }}
  onclick={() => (open = !open)}
>
  <Icon name="filter" />{conditions || ''}
</button>

<style>
  button {
    padding: 0 7px;
  }
</style>

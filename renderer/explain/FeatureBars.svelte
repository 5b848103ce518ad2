<script lang="ts">
  import type { WeightedFeature } from '../../core/api/index.ts';
  import Bars from '../controls/Bars.svelte';

  const { features }: { features: WeightedFeature[] } = $props();
</script>

<Bars
  formulae
  bars={features.map(({ formula, weight }) => ({
    label: formula,
    value: weight,
    text: `${weight < 0 ? '−' : '+'}${Math.abs(weight).toFixed(2)}`,
  }))}
/>

<script lang="ts">
  import { common } from '../language/common.ts';
  import { percent } from '../language/format.ts';

  const DOUBTFUL = 0.6;
  const { value }: { value: number } = $props();
</script>

<span class={['small number', value < DOUBTFUL ? 'warn' : 'muted']} title={common.confidence}>{percent(value)}</span>

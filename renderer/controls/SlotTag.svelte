<script lang="ts">
  import { slotName } from '../language/common.ts';
  import { slotHue } from './slotHue.ts';

  const { slot }: { slot: string } = $props();
</script>

<span class="badge tinted" style:--hue={slotHue(slot)}>{slotName(slot)}</span>

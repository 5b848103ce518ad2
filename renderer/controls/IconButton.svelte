<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons.ts';

  const { icon, label, keys, ...rest }: { icon: IconName; label: string; keys?: string } & HTMLButtonAttributes =
    $props();
</script>

<button type="button" class="quiet icon" aria-label={label} title={keys ? `${label} (${keys})` : label} {...rest}>
  <Icon name={icon} />
</button>

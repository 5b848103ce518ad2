<script lang="ts">
  import Dialog from './Dialog.svelte';
  import type { Closable } from './dialogs.ts';

  const { title, text, action, close }: { title: string; text: string; action: string } & Closable<true> = $props();
</script>

<Dialog {title} {close} action={{ label: action, danger: true, run: () => close(true) }}>
  <p>{text}</p>
</Dialog>

<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, text, children }: { title: string; text?: string; children?: Snippet } = $props();
</script>

<div class="stack tight">
  <h3>{title}</h3>
  {#if text}<p class="muted">{text}</p>{/if}
  {#if children}<div class="row wrap actions">{@render children()}</div>{/if}
</div>

<style>
  .stack {
    align-items: center;
    max-width: 36em;
    margin: auto;
    padding: 28px 20px;
    text-align: center;
    word-break: auto-phrase;
  }
  .actions {
    justify-content: center;
    margin-top: 6px;
  }
</style>

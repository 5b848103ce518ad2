<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import type { Query } from '../engine/query.svelte.ts';
  import { common } from '../language/common.ts';
  import { errorText } from '../language/errors.ts';

  const { query, busyText, children }: { query: Query<Value>; busyText?: string; children: Snippet<[Value]> } =
    $props();
</script>

{#if query.error}
  <div class="callout bad row" role="alert">
    <span class="grow">{errorText(query.error)}</span>
    <button type="button" onclick={() => query.retry()}>{common.retry}</button>
  </div>
{:else if query.value !== undefined}
  {@render children(query.value)}
{:else if query.busy}
  <p class="muted" role="status">{busyText ?? common.loading}</p>
{/if}

<style>
  div {
    margin: 12px;
  }
  /* A quick answer shows no sign of waiting. */
  p {
    padding: 20px;
    text-align: center;
    animation: appear 0.2s 0.25s both;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>

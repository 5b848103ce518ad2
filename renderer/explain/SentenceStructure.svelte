<script lang="ts">
  import type { SentenceView, Span } from '../../core/api/index.ts';
  import DependencyTree from './DependencyTree.svelte';

  interface Props {
    sentence: SentenceView;
    marks: (Span & { slot: string })[];
    /** The indexes of the frames that a rule matched. */
    used: number[];
  }
  const { sentence, marks, used }: Props = $props();
</script>

<div class="card stack tight">
  {#if sentence.tree.length}<DependencyTree {sentence} {marks} />{:else}<p lang="ja">{sentence.text}</p>{/if}
  {#each sentence.frames as { index, formula } (index)}
    <p class={['formula callout', used.includes(index) ? 'used' : 'muted']} lang="ja">{formula}</p>
  {/each}
</div>

<style>
  p.formula {
    padding: 4px 10px;
  }
  .used {
    background: var(--chosen);
  }
</style>

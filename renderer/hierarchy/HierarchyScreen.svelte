<script lang="ts">
  import { tick } from 'svelte';
  import { navigation } from '../app/navigation.svelte.ts';
  import { listKeys, onShortcuts } from '../controls/keys.ts';
  import Loaded from '../controls/Loaded.svelte';
  import SearchField from '../controls/SearchField.svelte';
  import { api } from '../engine/api.ts';
  import { Query } from '../engine/query.svelte.ts';
  import { translated } from '../language/translated.ts';
  import { typeActions } from './edits.ts';
  import HierarchyMenu from './HierarchyMenu.svelte';
  import TreeView from './TreeView.svelte';
  import TypeMatches from './TypeMatches.svelte';
  import TypePane from './TypePane.svelte';
  import { types } from './types.svelte.ts';
  import type { TreeNode } from './typeTree.ts';
  import UntypedWords from './UntypedWords.svelte';

  const t = translated({ search: ['カテゴリや語を検索', 'Search types and words'] });
  const hierarchy = new Query(() => types.load());
  let query = $state('');
  const found = new Query(() => (query.trim() ? api.searchTypes({ query, limit: 200 }) : undefined), ['hierarchy']);
  let view = $state<TreeView>();

  // A type just added is not in the tree yet, and one just undone is gone: the last selection stands in for both.
  let last: TreeNode | undefined;
  const selected = $derived.by(() => {
    const ids = [navigation.typeId, last?.id, last?.parent, 'product'];
    return (last = ids.map((id) => types.tree?.get(id)).find(Boolean));
  });

  const matches = $derived(found.value ?? []);
  const current = $derived(matches.findIndex(({ id }) => id === selected?.id));
  const preview = (index: number): unknown => (navigation.typeId = matches[index].id);
  const arrows = $derived(listKeys(current, matches.length, preview));

  async function showInTree(id: string | undefined): Promise<void> {
    [navigation.typeId, query] = [id ?? selected?.id, ''];
    await tick();
    view?.focus();
  }

  const act = (action: keyof typeof typeActions) => (): unknown => selected && typeActions[action](selected);
  const onkeydown = onShortcuts({
    a: act('add'),
    F2: act('rename'),
    m: act('move'),
    g: act('merge'),
    Delete: act('delete'),
    Backspace: act('delete'),
  });
</script>

<svelte:window {onkeydown} />

<section class="pane">
  <div class="toolbar">
    <SearchField
      label={t.search}
      value={query}
      onsearch={(text) => (query = text)}
      keys={{
        ArrowDown: arrows.ArrowDown,
        ArrowUp: arrows.ArrowUp,
        Enter: () => found.whenAnswered(() => showInTree(matches[Math.max(0, current)]?.id)),
        Escape: () => showInTree(undefined),
      }}
    />
    <HierarchyMenu />
  </div>
  {#if query.trim()}
    <Loaded query={found}>
      <TypeMatches {matches} {current} onmove={preview} onpick={({ id }) => showInTree(id)} />
    </Loaded>
  {:else}
    <Loaded query={hierarchy}>
      {#if types.tree && selected}<TreeView bind:this={view} tree={types.tree} {selected} />{/if}
    </Loaded>
  {/if}
</section>
{#if selected}
  <TypePane type={selected} />
  <UntypedWords type={selected} />
{/if}

<style>
  section {
    width: clamp(300px, 27vw, 440px);
  }
</style>

<script lang="ts" generics="Rule extends RuleView | UserRuleView">
  import type { Snippet } from 'svelte';
  import type { RuleView } from '../../core/workspace/api/rules.ts';
  import type { UserRuleView } from '../../core/workspace/api/userRules.ts';
  import Loaded from '../controls/Loaded.svelte';
  import SearchField from '../controls/SearchField.svelte';
  import VirtualList from '../controls/VirtualList.svelte';
  import type { Query } from '../engine/query.svelte.ts';
  import { matchingRules } from './matchingRules.ts';
  import { ruleWords } from './words.ts';

  interface Props {
    label: string;
    all: Query<Rule[]>;
    search?: string;
    chosenId: Rule['id'] | undefined;
    onchoose: (rule: Rule) => void;
    rowHeight: number;
    /** Beside the search field. */
    tools: Snippet<[matches: number]>;
    item: Snippet<[Rule]>;
    pane: Snippet<[Rule]>;
  }
  let { label, all, search = $bindable(''), chosenId, onchoose, rowHeight, tools, item, pane }: Props = $props();
  const rules = $derived(matchingRules(all.value ?? [], search));
  const current = $derived(
    Math.max(
      0,
      rules.findIndex(({ id }) => id === chosenId),
    ),
  );
</script>

<section class="pane">
  <div class="toolbar">
    <SearchField label={ruleWords.search} value={search} onsearch={(text) => (search = text)} />
    {@render tools(rules.length)}
  </div>
  <Loaded query={all}>
    <VirtualList
      takesFocus
      {label}
      total={rules.length}
      {rowHeight}
      {current}
      onmove={(index) => onchoose(rules[index])}
    >
      {#snippet row(index, id)}
        {const rule = $derived(rules[index])}
        {#if rule}
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
          <div
            {id}
            role="option"
            aria-selected={index === current}
            class={['item', { current: index === current, muted: !rule.enabled }]}
            onclick={() => onchoose(rule)}
          >
            {@render item(rule)}
          </div>
        {/if}
      {/snippet}
    </VirtualList>
  </Loaded>
</section>
{#if rules[current]}{@render pane(rules[current])}{/if}

<style>
  section {
    width: clamp(420px, 42vw, 760px);
  }
  .item {
    display: flex;
    flex-direction: column;
    justify-content: center;
    padding: 0 14px;
    border-bottom: 1px solid var(--line);
  }
</style>

<script lang="ts">
  import type { TypeMatch } from '../../core/workspace/api/index.ts';
  import Dialog from '../controls/Dialog.svelte';
  import type { Closable } from '../controls/dialogs.ts';
  import Empty from '../controls/Empty.svelte';
  import { listKeys } from '../controls/keys.ts';
  import Loaded from '../controls/Loaded.svelte';
  import SearchField from '../controls/SearchField.svelte';
  import { Query } from '../engine/query.svelte.ts';
  import { translated } from '../language/translated.ts';
  import TypeMatches from './TypeMatches.svelte';

  const t = translated({
    start: ['カテゴリの名前か、そのカテゴリの語を入力してください', 'Type the name of a type, or one of its words'],
  });

  interface Props extends Closable<TypeMatch> {
    title: string;
    action: string;
    searchLabel: string;
    /** Gives nothing where the user is to type first. */
    find: (query: string) => Promise<TypeMatch[]> | undefined;
  }
  const { title, action, searchLabel, find, close }: Props = $props();
  let query = $state('');
  let current = $state(0);
  const found = new Query(() => find(query.trim()));
  const matches = $derived(found.value ?? []);
  const { ArrowDown, ArrowUp } = $derived(listKeys(current, matches.length, (index) => (current = index)));

  const run = (): void => found.whenAnswered(() => matches[current] && close(matches[current]));
</script>

<Dialog {title} {close} action={{ label: action, disabled: !matches[current], run }}>
  <div class="row">
    <SearchField
      label={searchLabel}
      value={query}
      onsearch={(text) => ([query, current] = [text, 0])}
      keys={{ ArrowDown, ArrowUp, Enter: run, Escape: () => close() }}
    />
  </div>
  <div class="pane">
    {#if found.value || found.busy || found.error}
      <Loaded query={found}>
        <TypeMatches {matches} {current} onmove={(index) => (current = index)} onpick={close} />
      </Loaded>
    {:else}
      <Empty title={t.start} />
    {/if}
  </div>
</Dialog>

<style>
  .pane {
    height: min(368px, 50vh);
  }
</style>

<script lang="ts">
  import type { Company } from '../../core/workspace/api/index.ts';
  import Dialog from '../controls/Dialog.svelte';
  import type { Closable } from '../controls/dialogs.ts';
  import Loaded from '../controls/Loaded.svelte';
  import SearchField from '../controls/SearchField.svelte';
  import VirtualList from '../controls/VirtualList.svelte';
  import { api } from '../engine/api.ts';
  import { Query, RowWindow } from '../engine/query.svelte.ts';
  import { count } from '../language/format.ts';
  import { translated } from '../language/translated.ts';
  import AliasEditor from './AliasEditor.svelte';
  import SimilarCompanies from './SimilarCompanies.svelte';

  const t = translated({
    title: ['企業の別名', 'Company aliases'],
    search: ['企業を検索', 'Search companies'],
    similar: ['似た名前あり', 'Similar name'],
    back: ['似た名前の一覧へ', 'Back to the similar names'],
  });
  const { close }: Closable = $props();
  let search = $state('');
  let company = $state.raw<Company>();
  const ROW_HEIGHT = 30;
  const rows = new RowWindow((paging) => api.listCompanies({ search, ...paging }), ['releases'], ROW_HEIGHT);
  const withSimilar = new Query(() => {
    const names = rows.loaded.map(({ name }) => name);
    return api.findSimilarCompanies({ names }).then((similar) => names.filter((_, at) => similar[at].length > 0));
  });
  const current = $derived(rows.indexOf(({ name }) => name === company?.name));
</script>

<Dialog title={t.title} {close} width={760}>
  <div class="halves">
    <div class="stack tight list">
      <div class="row">
        <SearchField
          label={t.search}
          value={search}
          onsearch={(text) => (search = text)}
          keys={{ Enter: () => (company = rows.at(0)) }}
        />
      </div>
      <Loaded query={rows.query}>
        <div class="pane grow">
          <VirtualList
            label={t.title}
            total={rows.total}
            rowHeight={ROW_HEIGHT}
            {current}
            onmove={(index) => (company = rows.at(index) ?? company)}
            onscroll={(first) => (rows.firstVisible = first)}
          >
            {#snippet row(index, id)}
              {const listed = $derived(rows.at(index))}
              <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
              <div
                {id}
                role="option"
                aria-selected={index === current}
                class={['item row', { current: index === current }]}
                lang="ja"
                onclick={() => (company = listed)}
              >
                {#if listed}
                  <span class="grow clip">
                    {listed.name}
                    <span class="small muted">
                      {listed.aliases.filter((alias) => alias !== listed.name).join('、')}
                    </span>
                  </span>
                  {#if withSimilar.value?.includes(listed.name)}<span class="badge warn">{t.similar}</span>{/if}
                  <span class="small muted number">{count(listed.templates)}</span>
                {/if}
              </div>
            {/snippet}
          </VirtualList>
        </div>
      </Loaded>
    </div>
    {#if company}
      <div class="stack">
        <button type="button" class="link small" onclick={() => (company = undefined)}>‹ {t.back}</button>
        <AliasEditor bind:company />
      </div>
    {:else}
      <SimilarCompanies />
    {/if}
  </div>
</Dialog>

<style>
  .halves {
    --list-height: min(420px, 62vh);
  }
  .list {
    height: var(--list-height);
  }
  .item {
    padding: 0 8px;
  }
</style>

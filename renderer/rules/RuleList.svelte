<script lang="ts">
  import { navigation } from '../app/navigation.svelte.ts';
  import { language } from '../app/preferences.svelte.ts';
  import Empty from '../controls/Empty.svelte';
  import { api } from '../engine/api.ts';
  import { Query } from '../engine/query.svelte.ts';
  import { common } from '../language/common.ts';
  import { count, percent, plural } from '../language/format.ts';
  import { translated } from '../language/translated.ts';
  import RuleBrowser from './RuleBrowser.svelte';
  import RulePane from './RulePane.svelte';
  import { ruleWords } from './words.ts';

  const t = translated({
    rules: ['規則の一覧', 'List of rules'],
    total: (n: number) => [`${count(n)}件`, plural(n, 'rule')],
    covers: (n: number, of: number) => [`${count(of)}件中${count(n)}件が正解`, `${count(n)} right of ${count(of)}`],
    none: ['この項目の規則はありません', 'No rules for this slot'],
    advice: [
      'この項目を埋めた記事を確認し、規則を学ぶ方式で学習してください。',
      'Review articles that fill it, then train with a learner that learns rules.',
    ],
    unused: ['使用中のモデルは規則を使いません', 'The active model uses no rules'],
    unusedAdvice: [
      '手がかりの重みだけで判断しています。規則を使うには、規則を学ぶ方式のモデルに切り替えてください。',
      'It decides by the weights of its features alone. To use rules, choose a model whose learner learns them.',
    ],
  });
  const { slot }: { slot: string } = $props();
  const all = new Query(() => api.listRules({ slot }), ['models', 'hierarchy']);
  const models = new Query(() => api.listModels(), ['models']);
  const ignoresRules = $derived(models.value?.some(({ active, usesRules }) => active && !usesRules));
</script>

{#if all.value?.length === 0}
  <Empty title={ignoresRules ? t.unused : t.none} text={ignoresRules ? t.unusedAdvice : t.advice}>
    <button onclick={() => (navigation.screen = 'training')}>{common.toTraining}</button>
  </Empty>
{:else}
  <RuleBrowser
    label={t.rules}
    {all}
    chosenId={navigation.rule.id}
    onchoose={({ id }) => navigation.openRule(id, slot)}
    rowHeight={96}
  >
    {#snippet tools(matches)}<span class="small muted number">{t.total(matches)}</span>{/snippet}
    {#snippet item(rule)}
      <p class="sentence">{rule.sentence[language()]}</p>
      <p class="formula clip muted" lang="ja">{rule.notation}</p>
      <p class="row small muted">
        <span>{t.covers(rule.covered, rule.derived)}</span><span>
          {common.precision}
          {percent(rule.precision)}
        </span>
        {#if !rule.enabled}<span class="badge warn">{ruleWords.off}</span>{/if}
      </p>
    {/snippet}
    {#snippet pane(rule)}<RulePane {rule} />{/snippet}
  </RuleBrowser>
{/if}

<style>
  .sentence {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .formula {
    font-size: 11px;
    white-space: nowrap;
  }
  .row {
    gap: 14px;
  }
</style>

<script lang="ts">
  import type { RuleExample, RuleView } from '../../core/workspace/api/index.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import { attempt } from '../app/notices.svelte.ts';
  import Loaded from '../controls/Loaded.svelte';
  import { slotHue } from '../controls/slotHue.ts';
  import SlotTag from '../controls/SlotTag.svelte';
  import { api } from '../engine/api.ts';
  import { Query } from '../engine/query.svelte.ts';
  import { session } from '../engine/session.svelte.ts';
  import RuleExampleSentence from '../explain/RuleExampleSentence.svelte';
  import RuleText from '../explain/RuleText.svelte';
  import { common } from '../language/common.ts';
  import { count, percent } from '../language/format.ts';
  import { translated } from '../language/translated.ts';
  import RuleSwitch from './RuleSwitch.svelte';
  import { ruleWords } from './words.ts';
  import { writeRule } from './writeRule.ts';

  const FIRST_EXAMPLES = 50;
  const t = translated({
    copy: ['自分の規則にコピー…', 'Copy to your rules…'],

    training: (covered: number, derived: number, precision: string) => [
      `学習時は${count(derived)}件に当てはまり、${count(covered)}件が正解（適合率 ${precision}）`,
      `In training it gave ${count(derived)} values, ${count(covered)} of them right (precision ${precision})`,
    ],
    busy: ['確認済みの記事で規則を試しています…', 'Trying the rule on your reviewed articles…'],
    wrong: (n: number) => [`確認済みの記事での誤り（${count(n)}）`, `Wrong in your reviewed articles (${count(n)})`],
    right: (n: number) => [`確認済みの記事での正解（${count(n)}）`, `Right in your reviewed articles (${count(n)})`],
    nothingReviewed: [
      '記事を確認すると、この規則の正解と誤りがここに表示されます。',
      'Review some articles to see where this rule is right and wrong.',
    ],
  });
  const { rule }: { rule: RuleView } = $props();
  const id = $derived(rule.id);
  let shownWhole = $state<string>();
  const record = new Query(async () => ({ id, ...(await api.getRuleRecord({ id })) }), ['articles']);

  async function copy(): Promise<void> {
    const wording = await attempt(() => api.checkUserRule({ draft: { notation: rule.notation } }));
    const saved = wording && (await writeRule(wording));
    if (saved) navigation.openUserRule(saved);
  }
</script>

{#snippet examples(title: string, tone: string, list: RuleExample[])}
  <section class="stack tight">
    <h3 class={list.length ? tone : 'muted'}>{title}</h3>
    {#each shownWhole === `${id} ${tone}` ? list : list.slice(0, FIRST_EXAMPLES) as { articleId, title: headline, sentence, offset, start, end }, index (index)}
      <div class="example" lang="ja">
        <p>
          {sentence.slice(0, start)}<mark class="tinted" style:--hue={slotHue(rule.slot)}>
            {sentence.slice(start, end)}
          </mark>{sentence.slice(end)}
        </p>
        <button
          class="link small"
          onclick={() =>
            navigation.openArticle({
              id: articleId!,
              slot: rule.slot,
              span: { start: offset + start, end: offset + end },
            })}
        >
          {headline}
        </button>
      </div>
    {/each}
    {#if shownWhole !== `${id} ${tone}` && list.length > FIRST_EXAMPLES}
      <p><button onclick={() => (shownWhole = `${id} ${tone}`)}>{common.showAll}</button></p>
    {/if}
  </section>
{/snippet}

<section class="pane grow paper" aria-label={ruleWords.pane}>
  <div class="scroll stack">
    <header class="row">
      <span class="grow"><SlotTag slot={rule.slot} /></span>
      <button onclick={copy}>{t.copy}</button>
      <RuleSwitch {id} enabled={rule.enabled} save={api.setRuleEnabled} />
    </header>
    <RuleText {rule} />
    <RuleExampleSentence id={rule.id} slotId={rule.slot} />
    <p class="muted">{t.training(rule.covered, rule.derived, percent(rule.precision))}</p>
    <hr />
    {#if session.summary.byStatus.reviewed}
      <Loaded query={record} busyText={t.busy}>
        {#snippet children(found)}
          {#if found.id === id}
            {@render examples(t.wrong(found.wrong.length), 'bad', found.wrong)}
            {@render examples(t.right(found.right.length), 'good', found.right)}
          {/if}
        {/snippet}
      </Loaded>
    {:else}
      <p class="muted">{t.nothingReviewed}</p>
    {/if}
  </div>
</section>

<style>
  .scroll {
    padding: 16px 22px;
  }
  .example {
    padding: 2px 0 2px 10px;
    border-left: 2px solid var(--line);
    line-height: 1.75;
  }
</style>

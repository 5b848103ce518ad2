<script lang="ts">
  import { navigation } from '../app/navigation.svelte.ts';
  import { language } from '../app/preferences.svelte.ts';
  import { ask } from '../controls/dialogs.ts';
  import Empty from '../controls/Empty.svelte';
  import Icon from '../controls/Icon.svelte';
  import Menu from '../controls/Menu.svelte';
  import { api } from '../engine/api.ts';
  import { Query } from '../engine/query.svelte.ts';
  import { saveAs, withPaths } from '../files/pickers.ts';
  import { common } from '../language/common.ts';
  import { translated } from '../language/translated.ts';
  import RuleBrowser from './RuleBrowser.svelte';
  import { type Effect, EFFECTS, formFor } from './ruleForm.ts';
  import RuleImportDialog from './RuleImportDialog.svelte';
  import UserRulePane from './UserRulePane.svelte';
  import { effectNames, ruleWords } from './words.ts';
  import { writeRule } from './writeRule.ts';

  const t = translated({
    none: ['自分の規則はまだありません', 'You have no rules yet'],
    advice: [
      '「S-MAX は企業にしない」「見出しに【レポート】がある記事は発売情報なし」のように決めておくと、モデルより常に優先されます。',
      'Say such things as “S-MAX is never a company” or “a headline with 【レポート】 has no release”. They always win over the model.',
    ],
  });
  const all = new Query(() => api.listUserRules(), ['models', 'hierarchy', 'slots']);
  let search = $state('');

  async function add(effect: Effect): Promise<void> {
    const id = await writeRule({ form: formFor(effect) });
    if (id === undefined) return;
    search = '';
    navigation.openUserRule(id);
  }

  const importRules = (): Promise<void> =>
    withPaths({ kind: 'files', extensions: ['txt'] }, ([path]) => ask(RuleImportDialog, { path }));
  const exportRules = (): Promise<void> =>
    saveAs('my-rules.txt', (path) => api.exportUserRules({ path, language: language() }));
</script>

{#if all.value?.length === 0}
  <Empty title={t.none} text={t.advice}>
    {#each EFFECTS as effect (effect)}<button onclick={() => add(effect)}>{effectNames[effect]}</button>{/each}
    <button class="quiet" onclick={importRules}>{common.importText}</button>
  </Empty>
{:else}
  <RuleBrowser
    label={ruleWords.own}
    {all}
    bind:search
    chosenId={navigation.userRule?.id}
    onchoose={({ id }) => navigation.openUserRule(id)}
    rowHeight={56}
  >
    {#snippet tools()}
      <button class="primary" onclick={() => add('never')}><Icon name="plus" />{ruleWords.add}</button>
      <Menu
        label={common.more}
        icon="more"
        items={[
          { label: common.importText, run: importRules },
          { label: common.exportText, run: exportRules },
        ]}
      />
    {/snippet}
    {#snippet item(rule)}
      <div class="row">
        <p class="grow sentence">{rule.sentence[language()]}</p>
        {#if !rule.enabled}<span class="badge warn">{ruleWords.off}</span>{/if}
      </div>
    {/snippet}
    {#snippet pane(rule)}<UserRulePane {rule} />{/snippet}
  </RuleBrowser>
{/if}

<style>
  .sentence {
    max-height: 2lh;
    overflow: hidden;
  }
</style>

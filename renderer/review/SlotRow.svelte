<script lang="ts">
  import type { Fill, Slot } from '../../core/api/index.ts';
  import Confidence from '../controls/Confidence.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import { slotHue } from '../controls/slotHue.ts';
  import { slotName } from '../language/common.ts';
  import { percent, valueText } from '../language/format.ts';
  import { translated } from '../language/translated.ts';
  import { review } from './review.svelte.ts';
  import { runnerUpKey, slotKey } from './slotKeys.ts';
  import { templateActions } from './templateKeys.ts';
  import ValueField from './ValueField.svelte';

  const t = translated({
    why: ['根拠', 'Why?'],
    edit: ['値を入力', 'Type a value'],
    clear: ['空にする', 'Clear'],
    take: ['この候補を採用', 'Take this runner-up'],
    typed: ['本文にない値', 'not in the text'],
  });

  interface Props {
    slot: Slot;
    position: number;
    template: number;
    exists: boolean;
    fill: Fill | undefined;
    runnersUp: Fill[] | undefined;
  }
  const { slot, position, template, exists, fill, runnersUp }: Props = $props();
  const current = $derived(review.template === template && review.slot === slot.id);
  const meaning = $derived(
    fill &&
      [valueText(fill), fill.start === fill.end && t.typed].filter((part) => part && part !== fill.text).join(' · '),
  );
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
<div
  class={['slot tinted', { current }]}
  role="group"
  aria-label={slotName(slot.id)}
  aria-current={current}
  style:--hue={slotHue(slot.id)}
  onclick={() => review.choose(template, slot.id)}
  {@attach (row) => void (current && row.scrollIntoView({ block: 'nearest' }))}
>
  <div class="row head">
    <kbd class="tint" aria-hidden="true">{slotKey(position)}</kbd>
    <span class="name small clip" title={slotName(slot.id)}>{slotName(slot.id)}</span>
    {#if current && review.typing}
      <ValueField {slot} {template} {exists} text={fill?.text ?? ''} />
    {:else}
      <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
      <p class="grow" ondblclick={() => templateActions.type(template, slot.id)}>
        {#if fill}<strong lang="ja">{fill.text}</strong>
          {#if meaning}<span class="small muted meaning">{meaning}</span>{/if}{:else}<span class="muted">—</span>{/if}
      </p>
      {#if fill?.confidence !== undefined}<Confidence value={fill.confidence} />{/if}
    {/if}
  </div>
  {#if runnersUp}
    <div class="row foot">
      <div class="chips grow">
        {#each runnersUp.slice(0, 3) as candidate, rank (rank)}
          <button
            class="quiet small candidate"
            title="{t.take}: {candidate.text} ({percent(candidate.confidence ?? 0)})"
            onclick={() => review.setFill(slot.id, candidate)}
          >
            {#if runnerUpKey(position, rank)}<kbd>{runnerUpKey(position, rank)?.toUpperCase()}</kbd>{/if}<span
              class="clip"
              lang="ja"
            >
              {candidate.text}
            </span>
          </button>
        {/each}
      </div>
      <div class="row actions">
        {#if exists}<button
            class="quiet small"
            title="{t.why} (Y)"
            onclick={() => templateActions.explain(template, slot.id)}
          >
            {t.why}
          </button>{/if}
        <IconButton icon="edit" label={t.edit} keys="I" onclick={() => templateActions.type(template, slot.id)} />
        <IconButton
          icon="close"
          label={t.clear}
          keys="Delete"
          disabled={!fill}
          onclick={() => templateActions.clear(template, slot.id)}
        />
      </div>
    </div>
  {/if}
</div>

<style>
  .slot {
    padding: 5px 4px 4px 10px;
    border-top: 1px solid var(--line);
  }
  .current {
    background: color-mix(in srgb, var(--tint) 30%, transparent);
    box-shadow: inset 3px 0 var(--ink);
  }
  .head {
    gap: 6px;
    align-items: baseline;
    padding-right: 6px;
  }
  .name {
    flex: none;
    width: 7.6em;
    color: var(--ink);
  }
  .name:lang(ja) {
    width: 4.2em;
  }
  strong {
    font-size: 14px;
    font-weight: 600;
  }
  .meaning {
    display: inline-block;
  }
  .foot {
    gap: 2px;
    align-items: start;
    margin-left: -2px;
  }
  .chips {
    gap: 0 2px;
  }
  .candidate {
    gap: 4px;
    height: 24px;
    padding: 0 5px 0 2px;
  }
  .actions {
    flex: none;
    gap: 0;
    opacity: 0;
  }
  .actions :global(button) {
    width: auto;
    height: 24px;
    padding: 0 4px;
  }
  :is(.current, .slot:hover, .slot:focus-within) .actions {
    opacity: 1;
  }
</style>

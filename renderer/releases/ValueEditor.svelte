<script lang="ts">
  import { untrack } from 'svelte';
  import type { ReleaseRow } from '../../core/workspace/api/index.ts';
  import { attempt } from '../app/notices.svelte.ts';
  import { takeFocus } from '../controls/focus.ts';
  import { onKeys } from '../controls/keys.ts';
  import { slotName } from '../language/common.ts';
  import { setValue } from './edits.ts';
  import { focusTable, releases } from './releases.svelte.ts';

  const { row, slot }: { row: ReleaseRow; slot: string } = $props();
  // Read once: the value is saved to the row that was being edited, even if another is current by then.
  // svelte-ignore state_referenced_locally
  const { key, fills, companies, slot: edited, typing } = { ...row, slot, typing: releases.typing };
  const before = edited === 'company' && companies.length > 1 ? companies.join('、') : (fills[edited]?.text ?? '');
  let typed = $state(typing?.text ?? before);
  let isClosing = false;

  function close(): void {
    isClosing = true;
    if (releases.typing === typing) releases.typing = undefined;
  }

  function returnToTable(): void {
    close();
    focusTable();
  }

  /** A value that is refused comes back into its field to be corrected, unless the work has moved on. */
  async function save(then: () => void): Promise<void> {
    if (isClosing) return;
    const text = typed;
    then();
    if (text.trim() === before || (await attempt(() => setValue([key], edited, text.trim())))) return;
    if (typing && releases.current?.row.key === key) releases.typing ??= { ...typing, text };
  }

  /** A field that is removed with its moving row loses the focus too, and another takes its place. */
  async function onblur({ target }: FocusEvent): Promise<void> {
    await Promise.resolve();
    if (document.hasFocus() && (target as Element).isConnected) await save(close);
  }

  /** A field that comes back leaves the focus where the user has put it since. */
  function resume(field: HTMLInputElement): void {
    if (untrack(() => typing?.text) === undefined) takeFocus(field);
    else if (document.activeElement?.matches('body, [role=grid]')) field.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    event.stopPropagation();
    onKeys({ Enter: () => save(returnToTable), Escape: returnToTable })(event);
  }
</script>

<input
  lang="ja"
  maxlength="500"
  aria-label={slotName(slot)}
  bind:value={typed}
  oninput={() => typing && (typing.text = typed)}
  {onblur}
  {onkeydown}
  {@attach resume}
/>

<style>
  input {
    width: 100%;
    height: 26px;
    padding: 0 4px;
  }
</style>

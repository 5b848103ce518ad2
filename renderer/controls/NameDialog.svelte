<script lang="ts">
  import { common } from '../language/common.ts';
  import Dialog from './Dialog.svelte';
  import type { Closable } from './dialogs.ts';

  let {
    title,
    name,
    save,
    close,
  }: { title: string; name: string; save: (name: string) => Promise<unknown> } & Closable = $props();

  async function run(): Promise<void> {
    await save(name.trim());
    close();
  }
</script>

<Dialog {title} {close} action={{ label: common.save, disabled: !name.trim(), run }}>
  <label class="field">{common.name}<input lang="ja" maxlength="200" bind:value={name} /></label>
</Dialog>

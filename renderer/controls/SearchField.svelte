<script lang="ts">
  import Icon from './Icon.svelte';
  import { type Bindings, onKeys } from './keys.ts';

  interface Props {
    label: string;
    value: string | undefined;
    /** Called once an IME has settled on the text, not for each kana on the way. */
    onsearch: (text: string) => void;
    keys?: Bindings;
  }
  const { label, value, onsearch, keys }: Props = $props();
  let field: HTMLInputElement;

  const focusResults = (): void => document.querySelector<HTMLElement>('main .virtual')?.focus();
</script>

<label class="grow">
  <Icon name="search" />
  <input
    bind:this={field}
    type="search"
    maxlength="200"
    aria-label={label}
    placeholder={label}
    value={value ?? ''}
    oninput={(event) => (event as unknown as InputEvent).isComposing || onsearch(field.value)}
    oncompositionend={() => onsearch(field.value)}
    onkeydown={onKeys(keys ?? { Enter: () => field.blur(), Escape: () => field.blur(), ArrowDown: focusResults })}
  />
</label>

<style>
  label {
    position: relative;
    display: block;
    color: var(--muted);
  }
  label :global(svg) {
    position: absolute;
    top: 7px;
    left: 8px;
  }
  input {
    width: 100%;
    padding-left: 29px;
  }
</style>

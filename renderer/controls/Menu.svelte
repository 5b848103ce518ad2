<script lang="ts">
  import Icon from './Icon.svelte';
  import type { IconName } from './icons.ts';
  import { listKeys, onKeys } from './keys.ts';
  import type { MenuItem } from './menu.ts';

  interface Props {
    label: string;
    items: MenuItem[];
    icon?: IconName;
    /** Shown on the button; without it, the icon stands alone. */
    text?: string;
    look?: 'quiet' | 'primary' | 'plain';
  }
  const { label, items, icon, text, look = 'quiet' }: Props = $props();
  const id = $props.id();
  let button: HTMLElement;
  let menu: HTMLElement;
  let open = $state(false);
  let position = $state({ top: '', left: '', right: '', bottom: '' });

  const choices = (): HTMLElement[] => [...menu.querySelectorAll<HTMLElement>('button:enabled')];

  function place({ newState }: ToggleEvent): void {
    open = newState === 'open';
    const box = button.getBoundingClientRect();
    const [leftwards, upwards] = [box.left > innerWidth / 2, box.top > innerHeight * 0.7];
    position = {
      top: upwards ? 'auto' : `${box.bottom + 4}px`,
      bottom: upwards ? `${innerHeight - box.top + 4}px` : 'auto',
      left: leftwards ? 'auto' : `${box.left}px`,
      right: leftwards ? `${innerWidth - box.right}px` : 'auto',
    };
  }

  function move(event: KeyboardEvent): void {
    const all = choices();
    if (event.key === 'Tab') menu.hidePopover();
    onKeys(listKeys(all.indexOf(event.target as HTMLElement), all.length, (index) => all[index].focus()))(event);
  }

  function choose(run: () => unknown): void {
    menu.hidePopover();
    run();
  }
</script>

<button
  bind:this={button}
  type="button"
  class={[look, { icon: !text }]}
  popovertarget={id}
  aria-haspopup="menu"
  aria-label={label}
  title={label}
>
  {#if icon}<Icon name={icon} />{/if}
  {#if text}<span class="clip">{text}</span><Icon name="down" />{/if}
</button>
<div
  bind:this={menu}
  {id}
  popover
  role="menu"
  tabindex="-1"
  aria-label={label}
  style:inset="{position.top}
  {position.right}
  {position.bottom}
  {position.left}"
  onbeforetoggle={place}
  ontoggle={() => open && choices()[0]?.focus()}
  onkeydown={move}
>
  {#each open ? items : [] as item, index (index)}
    {#if item === 'line'}
      <hr />
    {:else if 'heading' in item}
      <p class="caption">{item.heading}</p>
    {:else}
      <button
        type="button"
        class="quiet"
        role={item.checked === undefined ? 'menuitem' : 'menuitemradio'}
        aria-checked={item.checked}
        disabled={item.disabled}
        onclick={() => choose(item.run)}
      >
        <span class="grow clip">{item.label}</span>
        {#if item.checked}<Icon name="check" />{/if}
        {#if item.keys}<kbd aria-hidden="true">{item.keys}</kbd>{/if}
      </button>
    {/if}
  {/each}
</div>

<style>
  div {
    min-width: 200px;
    max-width: 420px;
    margin: 0;
    padding: 4px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--surface);
    color: var(--text);
    box-shadow: var(--shadow);
  }
  div button {
    display: flex;
    width: 100%;
    gap: 16px;
    color: inherit;
    text-align: start;
    outline-offset: -2px;
  }
  p {
    padding: 4px 10px 2px;
  }
  hr {
    margin: 4px;
  }
</style>

<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    options: readonly Value[];
    name: (option: Value) => string;
    value: Value;
  }
  let { label, options, name, value = $bindable() }: Props = $props();
  const group = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option)}
    <label><input type="radio" name={group} value={option} bind:group={value} />{name(option)}</label>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    flex-wrap: wrap;
    align-self: start;
    max-width: 100%;
    padding: 2px;
    border-radius: 7px;
    background: var(--sunken);
  }
  label {
    position: relative;
    padding: 3px 11px;
    border-radius: 5px;
    color: var(--muted);
    white-space: nowrap;
  }
  label:has(:checked) {
    background: var(--raised);
    color: var(--text);
    box-shadow: 0 1px 2px rgb(0 0 0 / 0.15);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
</style>

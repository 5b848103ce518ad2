<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    options: { value: Value; name: string; hint?: string }[];
    value: Value;
  }
  let { label, options, value = $bindable() }: Props = $props();
  const group = $props.id();
</script>

<div class="stack tight" role="radiogroup" aria-label={label}>
  <p class="caption">{label}</p>
  {#each options as option (option.value)}
    <label class="choice">
      <input type="radio" name={group} value={option.value} bind:group={value} />{option.name}
      {#if option.hint}<small>{option.hint}</small>{/if}
    </label>
  {/each}
</div>

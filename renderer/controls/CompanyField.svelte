<script lang="ts">
  import { api } from '../engine/api.ts';
  import { Query } from '../engine/query.svelte.ts';
  import { common } from '../language/common.ts';

  let { value = $bindable() }: { value: string | undefined } = $props();
  const id = $props.id();
  let typed = $state<string>();
  const companies = new Query(() =>
    typed === undefined ? undefined : api.listCompanies({ search: typed, limit: 30 }),
  );
</script>

<input
  list={id}
  lang="ja"
  maxlength="200"
  placeholder={common.any}
  value={value ?? ''}
  onfocus={() => (typed = '')}
  oninput={(event) => (typed = event.currentTarget.value)}
  onchange={(event) => (value = event.currentTarget.value.trim() || undefined)}
/>
<datalist {id}>
  {#each companies.value?.rows ?? [] as { name } (name)}<option value={name}></option>{/each}
</datalist>

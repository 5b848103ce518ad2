<script lang="ts">
  import IconButton from '../controls/IconButton.svelte';
  import { api } from '../engine/api.ts';
  import { Query } from '../engine/query.svelte.ts';
  import { translated } from '../language/translated.ts';
  import { type ListCondition, releases, type ChoiceOf } from './releases.svelte.ts';
  import { periodText, priceBandText, releaseWords } from './words.ts';

  interface Chip {
    name: string;
    remove: () => void;
  }

  const t = translated({
    periods: (first: string, n: number) => [`${first} ほか${n}件`, `${first} and ${n} more`],
    remove: (name: string) => [`「${name}」の絞り込みを外す`, `Stop filtering by ${name}`],
  });
  const MOST_PERIOD_CHIPS = 4;
  const bands = new Query(() => api.listPriceBands());
  const categoryNames = new Query(() => {
    const ids = releases.chosen('categories').filter((id) => id !== null);
    return ids.length > 0 ? api.nameCategories({ ids }) : undefined;
  }, ['hierarchy']);

  function chips<Condition extends ListCondition>(
    condition: Condition,
    nameOf: (value: ChoiceOf<Condition>) => string,
  ): Chip[] {
    const chosen = releases.chosen(condition);
    return chosen.map((value, at) => ({
      name: nameOf(value),
      remove: () => releases.choose(condition, chosen.toSpliced(at, 1)),
    }));
  }

  function periodChips(periods: (string | null)[]): Chip[] {
    if (periods.length <= MOST_PERIOD_CHIPS) return chips('periods', periodText);
    return [
      { name: t.periods(periodText(periods[0]), periods.length - 1), remove: () => releases.choose('periods', []) },
    ];
  }

  const all = $derived([
    ...chips('companies', (company) => company),
    ...chips('categories', (id) => (id === null ? releaseWords.noCategory : (categoryNames.value?.[id] ?? '…'))),
    ...periodChips(releases.chosen('periods')),
    ...chips('priceBands', (from) => priceBandText(bands.value?.find((band) => band.from === from) ?? null)),
  ]);
</script>

{#each all as { name, remove }, index (index)}
  <span class="chip paper" lang="ja">
    <span class="clip">{name}</span><IconButton icon="close" label={t.remove(name)} onclick={remove} />
  </span>
{/each}

<script lang="ts">
  import { onKeys, onShortcuts } from '../controls/keys.ts';
  import { session } from '../engine/session.svelte.ts';
  import DropTarget from '../files/DropTarget.svelte';
  import Welcome from '../files/Welcome.svelte';
  import HierarchyScreen from '../hierarchy/HierarchyScreen.svelte';
  import ReleasesScreen from '../releases/ReleasesScreen.svelte';
  import ReviewScreen from '../review/ReviewScreen.svelte';
  import RulesScreen from '../rules/RulesScreen.svelte';
  import TrainingScreen from '../training/TrainingScreen.svelte';
  import { commands, runMenuCommand } from './commands.ts';
  import { announceJobEnd } from './jobNotices.ts';
  import { navigation, screenNames, SCREENS } from './navigation.svelte.ts';
  import NoticeBar from './NoticeBar.svelte';
  import { language, themePreference } from './preferences.svelte.ts';
  import StatusBar from './StatusBar.svelte';
  import TopBar from './TopBar.svelte';
  import Unopened from './Unopened.svelte';

  const screens = {
    review: ReviewScreen,
    releases: ReleasesScreen,
    hierarchy: HierarchyScreen,
    training: TrainingScreen,
    rules: RulesScreen,
  };
  const Screen = $derived(
    navigation.screen === 'review' && !session.summary?.articles ? Welcome : screens[navigation.screen],
  );

  session.onMenu = runMenuCommand;
  session.onJobEnd = announceJobEnd;

  const everywhere = onShortcuts({ '?': commands['show-shortcuts'], '/': commands.find, 'Mod+y': commands.redo });
  // On the desktop these are the accelerators of the native menus.
  const withoutMenus = onShortcuts({
    'Mod+z': commands.undo,
    'Mod+Shift+z': commands.redo,
    'Mod+o': commands['import-folder'],
    'Mod+e': commands.export,
  });
  const screenKeys = onKeys(
    Object.fromEntries(SCREENS.map((screen, index) => [`Alt+${index + 1}`, () => runMenuCommand(`show-${screen}`)])),
  );

  function onkeydown(event: KeyboardEvent): void {
    if (!session.summary) return;
    everywhere(event);
    if (session.host?.kind === 'desktop') return;
    withoutMenus(event);
    screenKeys(event);
  }

  $effect(() => {
    document.documentElement.lang = language();
    document.documentElement.dataset.theme = themePreference.choice;
    document.title = session.summary ? `${session.summary.name} – Hatsubai` : 'Hatsubai';
  });
</script>

<svelte:window {onkeydown} />

{#if session.summary}
  <TopBar />
  <main class="panes" aria-label={screenNames[navigation.screen]}><Screen /></main>
  <StatusBar />
  <DropTarget />
{:else if session.failure}
  <Unopened />
{/if}
<NoticeBar />

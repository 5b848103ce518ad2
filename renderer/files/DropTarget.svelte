<script lang="ts">
  import { attempt, notify } from '../app/notices.svelte.ts';
  import { api } from '../engine/api.ts';
  import { bridge } from '../engine/bridge.ts';
  import { translated } from '../language/translated.ts';
  import { importFolder } from './imports.ts';
  import { openWorkspace } from './workspaces.ts';

  const t = translated({
    drop: ['ドロップして取り込む', 'Drop to import'],
    hidden: [
      'ブラウザーではドロップしたものの場所が分かりません。ここから選んでください。',
      'A browser hides where a dropped folder is. Choose it here.',
    ],
  });
  let over = $state(false);

  function ondragover(event: DragEvent): void {
    over = event.dataTransfer?.types.includes('Files') ?? false;
    if (over) event.preventDefault();
  }

  function ondrop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    over = false;
    if (!files.length) return;
    event.preventDefault();
    const paths = files.flatMap((file) => bridge.pathOfDroppedFile(file) || []);
    if (paths.length === 1 && paths[0].endsWith('.hatsubai')) void openWorkspace(paths[0]);
    else if (paths.length) void attempt(() => api.importPaths({ paths }));
    else {
      void importFolder();
      setTimeout(notify, 0, t.hidden);
    }
  }
</script>

<svelte:window {ondragover} {ondrop} ondragleave={(event) => event.relatedTarget || (over = false)} />

{#if over}<div><h1>{t.drop}</h1></div>{/if}

<style>
  div {
    position: fixed;
    inset: 12px;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: 12px;
    background: var(--chosen);
    color: var(--accent);
    opacity: 0.94;
    pointer-events: none;
  }
</style>

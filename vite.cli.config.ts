import { defineConfig } from 'vite';

/** The command line, and the worker threads that it shares with the desktop app. Dependencies stay in node_modules. */
export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'out/cli',
    rolldownOptions: {
      input: {
        hatsubai: 'cli/main.ts',
        start: 'cli/start.ts',
        batchWorker: 'core/workspace/batch/worker.ts',
        workspaceWorker: 'core/workspace/worker.ts',
      },
      // The engine's compiler builds a `const` into the code that uses it, but reads a `var` each time.
      output: { chunkFileNames: 'chunks/[name]-[hash].js', topLevelVar: false },
    },
  },
});

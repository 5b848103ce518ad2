import { defineConfig } from 'electron-vite';

// The page is built by vite.renderer.config.ts and the worker threads by vite.cli.config.ts.
export default defineConfig({
  main: {
    build: { rolldownOptions: { input: { main: 'electron/main.ts' } } },
  },
  preload: {
    // A sandboxed preload has to be one CommonJS file.
    build: { rolldownOptions: { input: { preload: 'electron/preload.ts' }, output: { format: 'cjs' } } },
  },
});

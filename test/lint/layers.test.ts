import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { layersRule } from '../../tools/lint-layers.js';

const config = {
  files: ['**/*.ts'],
  languageOptions: { parser: ts.parser },
  plugins: { hatsubai: { rules: { layers: layersRule } } },
  rules: { 'hatsubai/layers': 'error' },
} as Linter.Config;

test.for([
  ['core/frames/a.ts', "import { a } from '../tokens/a.ts'", true],
  ['core/tokens/a.ts', "import type { A } from '../frames/a.ts'", false],
  ['core/articles/a.ts', "await import('../store/a.ts')", false],
  ['core/errors.ts', "export * from './api/index.ts'", false],
  ['core/ilp/a.ts', "import { a } from '../tokens/a.ts'", false],
  ['core/unlisted/a.ts', "import { a } from '../tokens/a.ts'", false],
  ['core/host/a.ts', "import { app } from 'electron'", false],
  ['core/host/a.ts', "import { get } from 'node:https'", false],
  ['core/host/a.ts', "import { a } from '../../cli/a.ts'", false],
  ['renderer/a/b.ts', "import type { A } from '../../core/api/index.ts'", true],
  ['renderer/a/b.ts', "import { a } from '../../core/api/dispatch.ts'", false],
  ['renderer/a/b.ts', "type A = import('../../core/store/a.ts').A", false],
] as const)('%s: %s', ([file, code, isAllowed]) => {
  const broken = new Linter().verify(code, config, file).map(({ ruleId }) => ruleId);
  expect(broken).toEqual(isAllowed ? [] : ['hatsubai/layers']);
});

import { Command, Option } from 'commander';
import { VERSION } from '../core/host/program.ts';
import { option, wholeNumber } from './options.ts';

/** A command's code is loaded only when it runs, so that each starts quickly. */
export function lazily<Module, Args extends unknown[]>(
  load: () => Promise<Module>,
  pick: (module: Module) => (...args: Args) => Promise<void>,
): (...args: Args) => Promise<void> {
  return async (...args) => pick(await load())(...args);
}

export function createProgram(): Command {
  const program = new Command('hatsubai').version(VERSION).exitOverride();
  program.command('extract').argument('<path...>')
    .addOption(option.learner('x')).addOption(option.model()).addOption(option.jobs()).addOption(option.out())
    .action(lazily(() => import('./commands/extract.ts'), (module) => module.extract));
  program.command('serve').addOption(option.workspace()).addOption(new Option('--port <n>').argParser(wholeNumber(0, 65535)).default(0))
    .action(lazily(() => import('./commands/serve.ts'), (module) => module.serve));
  return program;
}

import { Command } from 'commander';
import { VERSION } from '../core/workspace/host/program.ts';
import { addLearningCommands } from './definitions/learning.ts';
import { dropStandardOutput } from './definitions/options.ts';
import { addReadingCommands } from './definitions/reading.ts';
import { addWorkspaceCommands } from './definitions/workspace.ts';

const CLOSING_HELP = `
Start with:
  hatsubai extract articles -o releases.xlsx    a folder to a workbook
  hatsubai serve                                the whole app, in a browser

Results go to standard output; progress and errors go to standard error.
Exit codes: 0 done, 1 something was refused or failed, 2 a wrong call.`;

export function createProgram(): Command {
  const program = new Command('hatsubai')
    .description('Turns Japanese articles into product-release templates, offline.')
    .version(VERSION)
    .showHelpAfterError('(--help shows the usage)')
    .addHelpText('after', CLOSING_HELP)
    .hook('preAction', (_, command) => dropStandardOutput(command))
    .exitOverride();
  addReadingCommands(program.commandsGroup('Reading articles:'));
  addLearningCommands(program.commandsGroup('Learning:'));
  addWorkspaceCommands(program.commandsGroup('Workspaces:'));
  return program.commandsGroup('Help:').helpCommand(true);
}

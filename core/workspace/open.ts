import { existsSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { validArguments } from './api/dispatch.ts';
import type { Client, Handlers } from './api/method.ts';
import { type WorkspaceApi, type WorkspaceMethod, workspaceMethods } from './api/methods.ts';
import { UserError } from '../errors.ts';
import { type PrintPdf, printWithBrowser } from '../exchange/export/printPdf.ts';
import { explained } from './store/failures.ts';
import { openStore } from './store/file.ts';
import { Context } from './context.ts';
import { fillNewWorkspace } from './create.ts';
import { articleHandlers } from './handlers/articles.ts';
import { effectHandlers } from './handlers/effect.ts';
import { exchangeHandlers } from './handlers/exchange.ts';
import { generalHandlers } from './handlers/general.ts';
import { hierarchyHandlers } from './handlers/hierarchy.ts';
import { historyHandlers } from './handlers/history.ts';
import { importHandlers } from './handlers/imports.ts';
import { releaseHandlers } from './handlers/releases.ts';
import { ruleHandlers } from './handlers/rules.ts';
import { trainingHandlers } from './handlers/training.ts';
import { userRuleHandlers } from './handlers/userRules.ts';
import { realPath } from '../exchange/sameFile.ts';

export const WORKSPACE_EXTENSION = 'hatsubai';

const WARM_UP_TEXT = '新製品を発売\n山田電機は5日、新型カメラ「試作一号」を4月1日に1万円で発売すると発表した。';

/** Any other call could start a thread, which would open whatever file now has the workspace's name. */
const ANSWERED_AFTER_A_MOVE: string[] = [
  'backup',
  'getSummary',
  'listJobs',
  'cancelJob',
  'waitForJob',
] satisfies WorkspaceMethod[];

export interface WorkspaceOptions {
  /** The built worker.ts. */
  workerPath: string;
  /** Whether to make the file if it is missing; true by default. */
  create?: boolean;
  /** For import, analysis and training. By default one for each core, from 2 to 4. */
  threads?: number;
  /** By default a browser that is installed. */
  printPdf?: PrintPdf;
}

export interface Workspace extends WorkspaceApi {
  path: string;
  /** Whether the file has been moved, renamed, deleted or replaced since it was opened. */
  hasMoved(): boolean;
  /** Loads what the threads need before a person has to wait for it. A real call will report any failure. */
  warmUp(): void;
  /** Cancels the jobs, lets the calls under way finish, and leaves the workspace as one file. */
  close(): Promise<void>;
}

function handlersOf(
  context: Context,
  { printPdf = printWithBrowser }: WorkspaceOptions,
): Handlers<typeof workspaceMethods> {
  return {
    ...generalHandlers(context),
    ...historyHandlers(context),
    ...importHandlers(context),
    ...articleHandlers(context),
    ...releaseHandlers(context),
    ...exchangeHandlers(context, printPdf),
    ...hierarchyHandlers(context),
    ...trainingHandlers(context),
    ...effectHandlers(context),
    ...ruleHandlers(context),
    ...userRuleHandlers(context),
  };
}

/** Every call is validated and has its failure explained, and stands in `pending` while it runs. */
function guarded(
  context: Context,
  handlers: Handlers<typeof workspaceMethods>,
  pending: Set<Promise<unknown>>,
): Client<typeof workspaceMethods> {
  const methods = Object.entries(handlers).map(([name, handler]) => {
    const answer = async (args: unknown): Promise<unknown> => {
      if (context.isClosing) throw new UserError('workspace-closed');
      if (!ANSWERED_AFTER_A_MOVE.includes(name)) context.database.requireInPlace();
      return (handler as (args: unknown) => unknown)(validArguments(workspaceMethods, name, args));
    };
    const call = (args: unknown): Promise<unknown> => {
      const result = answer(args);
      pending.add(result);
      return result
        .finally(() => pending.delete(result))
        .catch((error) => Promise.reject(explained(error, context.path)));
    };
    return [name, call];
  });
  return Object.fromEntries(methods) as Client<typeof workspaceMethods>;
}

function locate(path: string, mayCreate: boolean): string {
  if (!existsSync(path) && !mayCreate) throw new UserError('workspace-not-found', { path });
  if (existsSync(path) && !statSync(path).isFile()) throw new UserError('not-a-workspace', { path });
  // The lock lies beside the real file, so that a link to it is no way round.
  return realPath(path);
}

export async function openWorkspace(givenPath: string, options: WorkspaceOptions): Promise<Workspace> {
  const { workerPath, create = true, threads = Math.min(4, Math.max(2, availableParallelism())) } = options;
  const path = locate(givenPath, create);
  const store = await openStore(path, fillNewWorkspace);
  const context = new Context(path, store.database, workerPath, threads);
  const pending = new Set<Promise<unknown>>();
  let closed: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    context.isClosing = true;
    await context.jobs.cancelAll();
    await Promise.allSettled(pending);
    // A call that was under way may have started another job.
    await context.jobs.cancelAll();
    // If it fails, as on a full disk, it is tried again at the next opening.
    await context.eraseRemoved().catch(() => undefined);
    await Promise.allSettled(
      [context.foreground, context.editor, context.background].map((workers) => workers.close()),
    );
    store.close();
  };
  try {
    if (context.hasStaleArticles) context.analyse();
  } catch (error) {
    await close();
    throw explained(error, path);
  }
  pending.add(context.eraseRemoved().catch(() => undefined));
  return {
    ...guarded(context, handlersOf(context, options), pending),
    path,
    hasMoved: () => store.database.hasMoved,
    warmUp: () => {
      const { foreground, editor } = context;
      pending.add(
        Promise.allSettled([
          foreground.run('analyseText', { text: WARM_UP_TEXT }),
          editor.run('prepareToEdit', undefined),
        ]),
      );
    },
    subscribe: (listener) => {
      context.listeners.add(listener);
      return () => context.listeners.delete(listener);
    },
    close: () => (closed ??= close()),
  };
}

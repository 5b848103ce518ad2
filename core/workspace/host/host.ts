import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Failure, failureOf, UserError } from '../../errors.ts';
import { dispatch, dispatchHost, type Reply } from '../api/dispatch.ts';
import type { WorkspaceEvent } from '../api/events.ts';
import type { HostEvent, HostInfo, hostMethods } from '../api/host.ts';
import type { Job } from '../api/jobs.ts';
import type { Handlers } from '../api/method.ts';
import type { PrintPdf } from '../../exchange/export/printPdf.ts';
import { isSameFile } from '../../exchange/sameFile.ts';
import { removeAbandonedScratch } from '../../exchange/scratch.ts';
import { openWorkspace, type Workspace, WORKSPACE_EXTENSION } from '../open.ts';
import { listDirectory } from './listDirectory.ts';
import { locatePaths } from './paths.ts';
import { VERSION, WORKSPACE_WORKER } from './program.ts';
import { changeSettings, homeFolder, makeHomeFolder, readSettings } from './settings.ts';
import { Queue } from '../threads/queue.ts';

export type HostMessage = { source: 'workspace'; event: WorkspaceEvent } | { source: 'host'; event: HostEvent };
export type Dialogs = Pick<Handlers<typeof hostMethods>, 'pickPaths' | 'pickSavePath'>;

interface OpenOptions {
  create?: boolean;
  /** Whether the user has agreed to stop the present workspace's unfinished jobs. */
  stopJobs?: boolean;
}

const MOST_RECENT = 10;

function noDialog(): never {
  throw new UserError('bad-request', { detail: 'Only the desktop app has native dialogs.' });
}

export function recentWorkspaces(): string[] {
  return readSettings().recentWorkspaces.filter((path) => existsSync(path));
}

/** The program around a workspace, whichever transport reaches it: it keeps one open, and routes calls and events. */
export class Host {
  readonly #listeners = new Set<(message: HostMessage) => void>();
  readonly #handlers: Handlers<typeof hostMethods>;
  /** Not analysis, which goes on when the workspace is next opened, nor a preview, which saves nothing. */
  readonly #runningJobs = new Map<number, Job>();
  readonly #printPdf: PrintPdf | undefined;
  #workspace: Workspace | undefined;
  #failure: Failure | null = null;
  /** Changes of workspace. Calls wait for them. */
  readonly #changes = new Queue();

  /** With `dialogs` it is the desktop app. */
  constructor(dialogs?: Dialogs, printPdf?: PrintPdf) {
    this.#printPdf = printPdf;
    this.#handlers = {
      pickPaths: noDialog,
      pickSavePath: noDialog,
      ...dialogs,
      getHostInfo: () => ({
        kind: dialogs ? 'desktop' : 'browser',
        platform: process.platform,
        version: VERSION,
        preferences: readSettings().preferences,
        ...this.state,
      }),
      setPreferences: async (changed) => {
        await changeSettings((settings) => ({ preferences: { ...settings.preferences, ...changed } }));
        this.send({ source: 'host', event: { kind: 'preferences', preferences: changed } });
      },
      locatePaths: ({ text, folder }) => locatePaths(text, folder),
      listDirectory: ({ path }) => listDirectory(path),
      listRecentWorkspaces: recentWorkspaces,
      openWorkspace: ({ path, stopJobs }) => this.open(path, { stopJobs }),
      newWorkspace: ({ path, stopJobs }) => {
        const named = path.toLowerCase().endsWith(`.${WORKSPACE_EXTENSION}`) ? path : `${path}.${WORKSPACE_EXTENSION}`;
        if (existsSync(named)) throw new UserError('workspace-exists', { path: named });
        return this.open(named, { create: true, stopJobs });
      },
    };
  }

  get state(): Pick<HostInfo, 'workspace' | 'error'> {
    return { workspace: this.#workspace?.path ?? null, error: this.#failure };
  }

  /** What closing the workspace now would cut short. */
  get unfinishedJob(): UserError | undefined {
    const [job] = this.#runningJobs.values();
    return job && new UserError('job-unfinished', { kind: job.kind, done: job.done, total: job.total });
  }

  /** On failure the present workspace stays open. */
  open(path: string, options: OpenOptions = {}): Promise<void> {
    return this.#changes.add(() => this.#switchTo(path, options));
  }

  /** Opens the given, last or default workspace. It never rejects: the page shows the failure and offers another. */
  start(given?: string): Promise<void> {
    return this.#changes.add(async () => {
      try {
        if (given !== undefined) return await this.#switchTo(given, {});
        const standard = join(homeFolder(), `Workspace.${WORKSPACE_EXTENSION}`);
        // If the last one is on a disk that is unplugged, an empty one in its place would look like lost work.
        const [last = standard] = readSettings().recentWorkspaces;
        if (last === standard) makeHomeFolder();
        await this.#switchTo(last, { create: last === standard });
      } catch (error) {
        this.#failure = failureOf(error);
      }
    });
  }

  /** It never rejects. */
  async call(target: unknown, method: unknown, args: unknown): Promise<Reply> {
    await this.#changes.idle;
    if (typeof method !== 'string' || (target !== 'host' && target !== 'workspace')) {
      const detail = 'Call a method of the host or the workspace.';
      return { ok: false, error: failureOf(new UserError('bad-request', { detail })) };
    }
    if (target === 'host') return dispatchHost(this.#handlers, method, args);
    if (this.#workspace) return dispatch(this.#workspace, method, args);
    return { ok: false, error: this.#failure ?? failureOf(new UserError('workspace-closed')) };
  }

  /** Returns the function that unsubscribes. */
  listen(listener: (message: HostMessage) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  send(message: HostMessage): void {
    for (const listener of this.#listeners) listener(message);
  }

  close(): Promise<void> {
    return this.#changes.add(async () => this.#workspace?.close());
  }

  #relay(event: WorkspaceEvent): void {
    if (event.kind === 'job' && event.job.kind !== 'analysis' && event.job.kind !== 'preview') {
      if (event.job.state === 'running') this.#runningJobs.set(event.job.id, event.job);
      else this.#runningJobs.delete(event.job.id);
    }
    this.send({ source: 'workspace', event });
  }

  async #switchTo(path: string, { create = false, stopJobs }: OpenOptions): Promise<void> {
    const previous = this.#workspace;
    const isOpen = previous && !previous.hasMoved() && isSameFile(path, previous.path);
    const { unfinishedJob } = this;
    if (unfinishedJob && !isOpen && !stopJobs) throw unfinishedJob;
    // It may be the very file that is asked for, under its new name.
    if (previous?.hasMoved() && existsSync(path)) await previous.close();
    const next = isOpen
      ? previous
      : await openWorkspace(path, { workerPath: WORKSPACE_WORKER, create, printPdf: this.#printPdf });
    if (!isOpen) {
      [this.#workspace, this.#failure] = [next, null];
      this.#runningJobs.clear();
      next.subscribe((event) => next === this.#workspace && this.#relay(event));
      next.warmUp();
      removeAbandonedScratch(dirname(next.path));
      await previous?.close();
    }
    await changeSettings(({ recentWorkspaces: paths }) => ({
      recentWorkspaces: [...new Set([next.path, ...paths])].slice(0, MOST_RECENT),
    }));
    this.send({ source: 'host', event: { kind: 'workspace', path: next.path } });
  }
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { resourcePath } from '../../core/resources.ts';
import { scratchFolder } from '../articles/fixtures.ts';

const { folder, put } = scratchFolder();

/** A folder whose `electron` is a shell script. */
function electronThat(name: string, script: string) {
  const path = put(`${name}/electron`, `#!/bin/sh\n${script}\n`);
  chmodSync(path, 0o755);
  return dirname(path);
}

async function start(display: string, electronFolder: string) {
  const env = {
    ...process.env,
    DISPLAY: display,
    WAYLAND_DISPLAY: '',
    ELECTRON_OVERRIDE_DIST_PATH: electronFolder,
    HATSUBAI_HOME: join(folder, 'home'),
  };
  const child = spawn(process.execPath, ['out/cli/start.js'], { cwd: resourcePath(), env });
  const stderr = text(child.stderr);
  const stdout = String(await once(child.stdout, 'data'));
  child.kill();
  return { stdout, firstNote: (await stderr).split('\n')[0] };
}

describe.runIf(process.platform === 'linux')('npm start', () => {
  test('hands the package to Electron', async () => {
    expect(await start(':9', electronThat('works', 'echo "opened $1"'))).toEqual({
      stdout: `opened ${resourcePath()}\n`,
      firstNote: '',
    });
  });

  test.for([
    ['There is no display', '', () => folder],
    ["Electron's binary could not be downloaded", ':9', () => folder],
    ['Electron could not start (5)', ':9', () => electronThat('fails', 'exit 5')],
  ] as const)('says "%s" and serves instead', async ([reason, display, electronFolder]) => {
    const { stdout, firstNote } = await start(display, electronFolder());
    expect(firstNote).toBe(`${reason}, so Hatsubai will run in your browser.`);
    expect(stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#token=/);
  });
});

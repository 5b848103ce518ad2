// Starts the built app as Electron would, with the stand-in for its module, and runs the functions that it is sent.
import { readFileSync } from 'node:fs';
import { register } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import * as electron from './standIn.js';

const standIn = JSON.stringify(import.meta.resolve('./standIn.js'));
const hook = `export const resolve = (name, context, next) => next(name === 'electron' ? ${standIn} : name, context);`;
register(`data:text/javascript,${encodeURIComponent(hook)}`);

const root = process.argv[2];
const { main } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
await import(pathToFileURL(join(root, main)).href);
electron.finishLaunching();
await electron.app.whenReady();
const [window] = electron.windows;

/** As IPC does, it copies what crosses it. */
async function invoke(event, channel, ...args) {
  const [, handler] = electron.calls['ipcMain.handle'].find(([name]) => name === channel);
  return structuredClone(await handler(event, ...structuredClone(args)));
}

const pageEvent = { sender: window.webContents, senderFrame: { url: window.url, parent: null } };
window.ipcRenderer.invoke = (...args) => invoke(pageEvent, ...args);

// A sandboxed preload is a plain script that can require nothing but Electron's renderer modules.
const page = {};
const rendererModules = {
  contextBridge: { exposeInMainWorld: (name, api) => (page[name] = api) },
  ipcRenderer: window.ipcRenderer,
  webUtils: { getPathForFile: (file) => file.path ?? '' },
};
runInNewContext(readFileSync(window.options.webPreferences.preload, 'utf8'), {
  require(name) {
    if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}.`);
    return rendererModules;
  },
});
const heard = [];
page.hatsubai.listen((...args) => heard.push(args));

process.on('disconnect', () => process.exit());
process.on('message', async ({ id, source, argument }) => {
  try {
    const scope = { ...electron, window, page, heard, invoke, pageEvent };
    process.send({ id, value: await (0, eval)(`(${source})`)(scope, argument) });
  } catch (error) {
    process.send({ id, error: String(error) });
  }
});
process.send({ id: 0 });

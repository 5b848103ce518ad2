// All that the page can reach outside itself. The main process validates every call.
import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CALL_CHANNEL, EVENT_CHANNEL } from './channels.ts';

contextBridge.exposeInMainWorld('hatsubai', {
  call: (target: string, method: string, args: unknown): Promise<unknown> =>
    ipcRenderer.invoke(CALL_CHANNEL, target, method, args),
  // The page gets the message alone: the event would hand it ipcRenderer.
  listen: (listener: (message: unknown) => void): void =>
    void ipcRenderer.on(EVENT_CHANNEL, (_, message) => listener(message)),
  pathOfDroppedFile: (file: File): string | null => webUtils.getPathForFile(file) || null,
});

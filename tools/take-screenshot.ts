// Retakes docs/screenshot.png: the Review screen in Japanese, on the samples. It needs a build, Chromium and Noto Sans CJK.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resourcePath } from '../core/resources.ts';
import { openWindow } from '../test/ui/window.ts';

const [path = resourcePath('docs', 'screenshot.png')] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'hatsubai-'));
const { page, api, problems, close } = await openWindow(folder, 'samples.hatsubai', {
  locale: 'ja-JP',
  viewport: { width: 1280, height: 760 },
});
try {
  const { id } = await api.importSamples();
  await api.waitForJob({ id });
  // This takes away the import's notice.
  await page.reload();
  await page.locator('mark.chosen[data-slot=product]').waitFor();
  // The chosen slot shows its runners-up.
  await page.keyboard.press('2');
  await page.waitForTimeout(1000);
  assert.deepEqual(problems, []);
  await page.screenshot({ path });
} finally {
  await close();
  rmSync(folder, { recursive: true });
}

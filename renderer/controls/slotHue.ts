import { session } from '../engine/session.svelte.ts';

const HUES = [255, 65, 150, 305, 20, 200, 110, 340];

/** For `--hue` on an element of class `tinted`. */
export function slotHue(id: string): number {
  return HUES[
    Math.max(
      0,
      session.summary.slots.findIndex((slot) => slot.id === id),
    ) % HUES.length
  ];
}

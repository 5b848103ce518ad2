/** How a long synchronous job reports and is stopped. */
export interface Monitor {
  /** `fraction` runs from 0 to 1. */
  onProgress?: (fraction: number) => void;
  /** Polled between steps. */
  shouldStop?: () => boolean;
}

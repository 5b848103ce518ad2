import type { FoundBunsetsu } from './analyse.ts';
import { percent } from '../../figures.ts';
import type { GoldSentence } from '../../../tools/parser/treebank.ts';

export class AttachmentScore {
  arcs = 0;
  /** Arcs whose dependent and head both have exactly the gold span. */
  exact = 0;
  /** Arcs whose dependent ends where the gold one does and whose head holds the gold head's last character. */
  linked = 0;
  goldChunks = 0;
  foundChunks = 0;
  rightChunks = 0;

  add({ bunsetsu }: GoldSentence, spans: readonly FoundBunsetsu[]): void {
    this.goldChunks += bunsetsu.length;
    this.foundChunks += spans.length;
    for (const gold of bunsetsu) {
      const found = spans.findIndex(({ end }) => end === gold.end);
      const isWhole = spans[found]?.start === gold.start;
      if (isWhole) this.rightChunks++;
      if (gold.head < 0) continue;
      this.arcs++;
      const head = spans[spans[found]?.head];
      const goldHead = bunsetsu[gold.head];
      if (!head) continue;
      if (isWhole && head.start === goldHead.start && head.end === goldHead.end) this.exact++;
      if (head.start < goldHead.end && goldHead.end <= head.end) this.linked++;
    }
  }

  summary(): Record<string, number> {
    return {
      arcs: this.arcs,
      'bunsetsu F1': percent(2 * this.rightChunks, this.goldChunks + this.foundChunks),
      'right, exact spans': percent(this.exact, this.arcs),
      'right, by last character': percent(this.linked, this.arcs),
    };
  }
}

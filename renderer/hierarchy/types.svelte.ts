import type { TypeId } from '../../core/workspace/api/index.ts';
import { api } from '../engine/api.ts';
import { session } from '../engine/session.svelte.ts';
import { TypeTree } from './typeTree.ts';

/** The tree on screen. It is kept between visits, and loaded again only when the hierarchy has changed. */
class Types {
  tree = $state.raw<TypeTree>();
  #loaded: TypeTree | undefined;
  #revision = -1;

  /** Gives true, since a `Query` takes undefined for no answer. */
  async load(): Promise<true> {
    const revision = session.revisions.hierarchy;
    if (revision === this.#revision) return true;
    const rows = await api.getHierarchy();
    if (revision !== session.revisions.hierarchy) return true;
    this.tree = this.#loaded = new TypeTree(rows);
    this.#revision = revision;
    return true;
  }

  /** Shows a move at once, and takes it back if it cannot be saved. */
  async showMove(id: TypeId, parent: TypeId, saving: Promise<unknown>): Promise<void> {
    this.tree = this.tree?.moved(id, parent);
    await saving.catch((error) => {
      this.tree = this.#loaded;
      throw error;
    });
  }
}

export const types = new Types();

import { type Component, mount, unmount } from 'svelte';
import ConfirmDialog from './ConfirmDialog.svelte';
import NameDialog from './NameDialog.svelte';

export interface Closable<Answer = never> {
  /** With no answer, the dialog was dismissed. */
  close: (answer?: Answer) => void;
}

type AnswerOf<Props> = Props extends Closable<infer Answer> ? Answer : never;

/** Shows a dialog until it closes, then puts the focus back where it was. */
export function ask<Props extends Closable>(
  dialog: Component<Props>,
  props: Omit<Props, 'close'>,
): Promise<AnswerOf<Props> | undefined> {
  const focused = document.activeElement as HTMLElement | null;
  return new Promise((resolve) => {
    const close = (answer?: AnswerOf<Props>): void => {
      void unmount(shown);
      focused?.focus();
      resolve(answer);
    };
    const shown = mount(dialog, { target: document.body, props: { ...props, close } as unknown as Props });
  });
}

export const confirm = (title: string, text: string, action: string): Promise<true | undefined> =>
  ask(ConfirmDialog, { title, text, action });

/** The dialog stays open, showing the cause, until `save` succeeds. */
export const askName = (title: string, name: string, save: (name: string) => Promise<unknown>): Promise<unknown> =>
  ask(NameDialog, { title, name, save });

export type Language = 'ja' | 'en';

/** A choice that outlasts the window. Until one is made, it is `system`. */
class Preference<Choice extends string> {
  #choice = $state<Choice | 'system'>('system');
  readonly #key: string;

  constructor(key: string, choices: Choice[]) {
    this.#key = key;
    this.#choice = choices.find((choice) => choice === localStorage.getItem(key)) ?? 'system';
  }

  get choice(): Choice | 'system' {
    return this.#choice;
  }

  set choice(choice: Choice | 'system') {
    this.#choice = choice;
    localStorage.setItem(this.#key, choice);
  }
}

export const languagePreference = new Preference<Language>('language', ['ja', 'en']);
export const themePreference = new Preference('theme', ['light', 'dark']);

export function language(): Language {
  if (languagePreference.choice !== 'system') return languagePreference.choice;
  return navigator.language.startsWith('ja') ? 'ja' : 'en';
}

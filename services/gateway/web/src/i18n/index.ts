import { batch, effect, signal } from "@preact/signals";
import { recall, remember } from "../storage";
import type { Messages } from "./en";

export const languages = { en: "English", nl: "Nederlands" };
export type Language = keyof typeof languages;

/** How to fetch some texts in each language. A visitor fetches only the language that they read. */
type Source<Texts> = Record<Language, () => Promise<Texts>>;

const sources: Source<object>[] = [
  { en: async () => (await import("./en")).en, nl: async () => (await import("./nl")).nl },
];

export function isLanguage(code: string | undefined): code is Language {
  return code !== undefined && Object.hasOwn(languages, code);
}

const preferred = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];

let wanted = preferred.find(isLanguage) ?? "en";
export const language = signal<Language>(wanted);
const messages = signal<Messages>();

/** Fetches the wanted language's texts, and then changes to it. Nothing is drawn before the first call has ended. */
export async function loadLanguage(): Promise<void> {
  const code = wanted;
  const texts = await Promise.all(sources.map((source) => source[code]()));
  if (code !== wanted || texts.length < sources.length) return loadLanguage();
  const shown = messages.peek();
  // What is drawn needs none of the texts that a new part adds, so it is not drawn again.
  if (shown && code === language.peek()) return void Object.assign(shown, ...texts);
  batch(() => {
    language.value = code;
    messages.value = Object.assign({}, ...texts) as Messages;
  });
}

export function chooseLanguage(code: Language): Promise<void> {
  wanted = code;
  remember("language", code);
  return loadLanguage();
}

/** The texts of the present language. A component that calls it is redrawn when the language changes. */
export function t(): Messages {
  if (!messages.value) throw new Error("a text was asked for before its language had loaded");
  return messages.value;
}

/** Gives `t` with the texts of an area that most visitors never open. They are fetched with that area's first page. */
export function withTexts<Texts extends object>(source: Source<Texts>): () => Messages & Texts {
  sources.push(source);
  return t as () => Messages & Texts;
}

effect(() => {
  document.documentElement.lang = language.value;
});

import { batch, effect, signal } from "@preact/signals";
import { recall, remember } from "../storage";
import type { Messages } from "./en";

/** A visitor fetches only the texts that they read. */
export const languages = {
  en: { name: "English", load: async () => (await import("./en")).en },
  nl: { name: "Nederlands", load: async () => (await import("./nl")).nl },
} satisfies Record<string, { name: string; load: () => Promise<Messages> }>;
export type Language = keyof typeof languages;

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
  const texts = await languages[code].load();
  if (code !== wanted) return;
  batch(() => {
    language.value = code;
    messages.value = texts;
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

effect(() => {
  document.documentElement.lang = language.value;
});

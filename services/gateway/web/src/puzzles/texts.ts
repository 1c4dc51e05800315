import { withTexts } from "../i18n";

export const t = withTexts({
  en: async () => (await import("../i18n/en/puzzles")).puzzles,
  nl: async () => (await import("../i18n/nl/puzzles")).puzzles,
});

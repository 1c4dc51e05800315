import { withTexts } from "../i18n";

export const t = withTexts({
  en: async () => (await import("../i18n/en/embedding")).embedding,
  nl: async () => (await import("../i18n/nl/embedding")).embedding,
});

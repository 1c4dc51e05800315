import { withTexts } from "../i18n";

export const t = withTexts({
  en: async () => (await import("../i18n/en/lessons")).lessons,
  nl: async () => (await import("../i18n/nl/lessons")).lessons,
});

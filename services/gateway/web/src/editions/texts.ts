import { withTexts } from "../i18n";

export const t = withTexts({
  en: async () => (await import("../i18n/en/editions")).editions,
  nl: async () => (await import("../i18n/nl/editions")).editions,
});

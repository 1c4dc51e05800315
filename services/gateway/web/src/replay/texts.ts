import { withTexts } from "../i18n";

export const t = withTexts({
  en: async () => (await import("../i18n/en/analysis")).analysis,
  nl: async () => (await import("../i18n/nl/analysis")).analysis,
});

import { withTexts } from "../i18n";

export const t = withTexts({
  en: async () => (await import("../i18n/en/operator")).operator,
  nl: async () => (await import("../i18n/nl/operator")).operator,
});

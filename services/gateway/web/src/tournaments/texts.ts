import { withTexts } from "../i18n";

export const t = withTexts({
  en: async () => (await import("../i18n/en/competition")).competition,
  nl: async () => (await import("../i18n/nl/competition")).competition,
});

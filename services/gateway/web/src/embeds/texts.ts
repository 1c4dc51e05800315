import { withTexts } from "../i18n";

export const t = withTexts({
  en: async () => (await import("../i18n/en/embeds")).embeds,
  nl: async () => (await import("../i18n/nl/embeds")).embeds,
});

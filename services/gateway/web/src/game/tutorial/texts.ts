import { withTexts } from "../../i18n";

export const t = withTexts({
  en: async () => (await import("../../i18n/en/tutorial")).tutorial,
  nl: async () => (await import("../../i18n/nl/tutorial")).tutorial,
});

import { withTexts } from "../../i18n";

export const t = withTexts({
  en: async () => (await import("../../i18n/en/fairPlay")).fairPlay,
  nl: async () => (await import("../../i18n/nl/fairPlay")).fairPlay,
});

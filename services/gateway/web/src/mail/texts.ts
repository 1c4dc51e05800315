import { withTexts } from "../i18n";

export const t = withTexts({
  en: async () => (await import("../i18n/en/mail")).mail,
  nl: async () => (await import("../i18n/nl/mail")).mail,
});

import { withTexts } from "../../i18n";

export const t = withTexts({
  en: async () => (await import("../../i18n/en/webhooks")).webhooks,
  nl: async () => (await import("../../i18n/nl/webhooks")).webhooks,
});

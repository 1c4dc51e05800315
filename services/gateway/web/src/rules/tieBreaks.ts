import type { Edition } from "../gen/otys/rules/v1/edition_pb";
import { t } from "../i18n";

/** How the edition places players with equal prestige, as a sentence. */
export function tieBreakText({ tieBreaks }: Edition): string {
  const words = t().rules;
  const names: Record<string, string> = words.tieBreaks;
  return tieBreaks.length === 0 ? words.tiesShare : words.ties(tieBreaks.map((name) => names[name] ?? name));
}

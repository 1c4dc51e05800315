import { isPlayName } from "../api/editions";
import { t } from "../i18n";
import { Switch } from "../ui/forms";
import type { Rules } from "./RulesPicker";

/** The server refuses rated games with a player's edition. */
export const canBeRated = ({ edition }: Rules) => !isPlayName(edition);

interface Props {
  rules: Rules;
  hint: string;
  value: boolean;
  onChange: (rated: boolean) => void;
}

/** The choice of rated games, or why there is none. */
export function RatedSwitch({ rules, ...choice }: Props) {
  if (!canBeRated(rules)) return <p class="soft">{t().ownBox.neverRated}</p>;
  return <Switch label={t().options.rated} {...choice} />;
}

import { tables } from "../../api/clients";
import { useLoad } from "../../api/hooks";
import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import type { View } from "../../gen/otys/rules/v1/view_pb";
import { t } from "../../i18n";
import { Outlook } from "../../ratings/Outlook";
import { Terms } from "../../tables/Terms";
import { isRated } from "./Session";

/** The head of the log. Many games start with one click, so this is where players first read the goal and the settings. */
export function LogIntro({ view, edition }: { view: View; edition: Edition }) {
  const words = t().game.opening;
  const { info, matchId, yourSeat, result } = view;
  const atStake = Boolean(isRated(view) && info?.tableId && yourSeat && !result);
  const outlook = useLoad(
    async () => (atStake ? (await tables.getTable({ matchId })).table?.outlook : undefined),
    [atStake],
  );
  return (
    <div class="ot-log-intro">
      <Terms rated={isRated(view)} options={info?.options} practice={info?.practice} />
      <Outlook outlook={outlook.data} />
      <p>{words.goal(edition.targetPrestige)}</p>
      <p>
        {words.explore} <a href="/learn">{t().home.learn}</a>
      </p>
    </div>
  );
}

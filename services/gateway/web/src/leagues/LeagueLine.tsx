import type { ComponentChildren } from "preact";
import type { League } from "../gen/otys/lobby/v1/league_pb";
import { t } from "../i18n";
import { LeagueTerms, nextSeasonText, partText } from "./describe";

export function LeagueLine({ league, children }: { league: League; children?: ComponentChildren }) {
  const facts = [!league.closed && t().leagues.members(league.members), nextSeasonText(league)];
  return (
    <li>
      <div class="grow list-lines">
        <a class="list-link" href={`/league/${league.id}`}>
          <bdi>{league.settings?.name}</bdi>
        </a>
        {league.yourPart && <span>{partText(league)}</span>}
        <small class="soft">{facts.filter(Boolean).join(" · ")}</small>
        {children ?? <LeagueTerms league={league} />}
      </div>
    </li>
  );
}

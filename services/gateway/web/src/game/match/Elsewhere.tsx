import { me } from "../../api/session";
import { AccountKind } from "../../gen/otys/rules/v1/match_pb";
import type { MatchSummary } from "../../gen/otys/rules/v1/match_service_pb";
import { t } from "../../i18n";
import { useWaitingMatches, waitingMatches } from "../../shell/waitingMatches";
import { Sign } from "../art/Sign";

/** A game against house bots alone can wait, unless a clock runs. */
function isPressing({ info, seats, seatToMove }: MatchSummary): boolean {
  const others = info?.players.filter(({ accountId }) => accountId !== me.value?.id) ?? [];
  return Boolean(seats[seatToMove - 1]?.clockRunning) || others.some(({ kind }) => kind !== AccountKind.HOUSE_BOT);
}

/** Links to the most urgent other match that waits for the visitor, since a match's page has no site header. */
export function TurnElsewhere({ matchId }: { matchId: string }) {
  useWaitingMatches(matchId);
  const other = waitingMatches.value.find(isPressing)?.info;
  return (
    <div class="ot-elsewhere" role="status">
      {other && (
        <a href={`/match/${other.matchId}`}>
          {t().game.turnElsewhere}
          <Sign name="arrow" />
        </a>
      )}
    </div>
  );
}

// A match fills the window, without the site's header. These keep its players from missing a game elsewhere.
import { useWatch } from "../../api/hooks";
import { me } from "../../api/session";
import { TournamentService } from "../../gen/otys/lobby/v1/tournament_service_pb";
import { AccountKind } from "../../gen/otys/rules/v1/match_pb";
import type { MatchSummary } from "../../gen/otys/rules/v1/match_service_pb";
import { t } from "../../i18n";
import { useWaitingMatches, waitingMatches } from "../../shell/waitingMatches";
import { useLeadToMatch } from "../../tournaments/useLeadToMatch";
import { Sign } from "../art/Sign";

/** House bots wait for ever, unless a clock runs. */
function isPressing({ info, seats, seatToMove }: MatchSummary): boolean {
  const others = info?.players.filter(({ accountId }) => accountId !== me.value?.id) ?? [];
  return Boolean(seats[seatToMove - 1]?.clockRunning) || others.some(({ kind }) => kind !== AccountKind.HOUSE_BOT);
}

/** A link to another match in which the visitor is awaited. */
export function TurnElsewhere({ matchId }: { matchId: string }) {
  useWaitingMatches();
  const other = waitingMatches.value.find((match) => match.info?.matchId !== matchId && isPressing(match))?.info;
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

/** Leads on from one of a tournament's matches to the next. */
export function useNextRound(tournamentId: string | undefined, matchId: string): void {
  const { data } = useWatch(TournamentService.method.watchTournament, tournamentId ? { tournamentId } : undefined);
  useLeadToMatch(data?.details?.yourMatchId, matchId);
}

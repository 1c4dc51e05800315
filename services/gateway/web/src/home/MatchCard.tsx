import { useMemo } from "preact/hooks";
import { playerNames } from "../api/accounts";
import { me } from "../api/session";
import type { MatchSummary } from "../gen/otys/rules/v1/match_service_pb";
import { t } from "../i18n";
import { roughDuration } from "../i18n/format";
import { Icon } from "../game/art/Icon";
import { waitsForMe } from "../shell/waitingMatches";
import { CourtesyLine } from "../slow/CardLine";
import { Terms } from "../tables/Terms";
import { UnreadMark } from "../talk/unread";
import { Badge } from "../ui/Page";
import { Avatar } from "../ui/players";
import { useNow } from "../ui/useNow";

/** The time that the seat to move has, or Infinity if no clock runs. */
function secondsToMove({ seats, seatToMove }: MatchSummary): number {
  const seat = seats[seatToMove - 1];
  return seat?.clockRunning ? seat.timeLeftMs / 1000 : Infinity;
}

function TimeLeft({ match, receivedAt }: { match: MatchSummary; receivedAt?: number }) {
  const firstShown = useMemo(() => Date.now(), [match]);
  const passed = Math.max(useNow() - (receivedAt ?? firstShown), 0) / 1000;
  return <small>{t().home.timeLeft(roughDuration(Math.max(secondsToMove(match) - passed, 0)))}</small>;
}

/** A match in progress, with the score. Its clock counts down from receivedAt, or else from when it is first shown. */
export function MatchCard({ match, receivedAt }: { match: MatchSummary; receivedAt?: number }) {
  if (!match.info) return null;
  const { matchId, tableId, players, rated, options, practice } = match.info;
  const names = playerNames(players);
  const mine = players.some(({ accountId }) => accountId === me.value?.id);
  const awaited = mine && !waitsForMe(match) && names[match.seatToMove - 1];
  return (
    <li>
      <a class={waitsForMe(match) ? "card lit" : "card"} href={`/match/${matchId}`}>
        <span class="card-head">
          {t().common.round(match.round)} {mine && <UnreadMark id={tableId || matchId} />}{" "}
          {waitsForMe(match) && <Badge tone="lit">{t().shell.yourTurn(1)}</Badge>}
        </span>
        {players.map((player, index) => (
          <span key={index} class="player">
            <Avatar id={player.accountId} />
            <bdi class="grow">{names[index]}</bdi>{" "}
            <b class="score">
              {match.prestige[index]} <Icon name="prestige" />{" "}
              <span class="visually-hidden">{t().common.prestige},</span>
            </b>
          </span>
        ))}
        {waitsForMe(match) && secondsToMove(match) < Infinity && <TimeLeft match={match} receivedAt={receivedAt} />}
        {awaited && <small class="soft">{t().home.turnOf(awaited)}</small>}
        <CourtesyLine match={match} names={names} />
        <Terms rated={rated} options={options} practice={practice} />
      </a>
    </li>
  );
}

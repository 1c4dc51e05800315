import { nameOf } from "../api/accounts";
import { scoring } from "../api/clients";
import { PlayerKind, type MatchRating, type SeatRating } from "../gen/otys/scoring/v1/rating_pb";
import { t } from "../i18n";
import { dayAndTime, listOf } from "../i18n/format";
import { queryValue, setQuery } from "../router";
import { Button } from "../ui/Button";
import { Badge, Panel, Rank } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { unratedText } from "./explain";

const pageSize = 10;

function opponentName({ player }: SeatRating): string {
  const name = nameOf(player?.accountId ?? "", player?.name);
  return player?.kind === PlayerKind.REMOTE_BOT ? t().common.markedBot(name) : name;
}

function PastGame({ game, accountId }: { game: MatchRating; accountId: string }) {
  const own = game.seats.find((seat) => seat.player?.accountId === accountId);
  if (!own) return null;
  const others = game.seats.filter((seat) => seat !== own);
  const change = own.ratingAfter - own.ratingBefore;
  return (
    <li>
      <span class="visually-hidden">{t().leaderboards.rank}</span> <Rank rank={own.place} medals={1} />
      <div class="grow list-lines">
        <a class="list-link" href={`/match/${game.matchId}`}>
          {t().profile.against(listOf(others.map(opponentName)))}
        </a>
        <small class="soft">
          {[own, ...others].map((seat) => seat.prestige).join(" – ")} · {dayAndTime(game.finishTime)}
          {own.left && ` · ${t().profile.leftGame}`}
        </small>
      </div>
      {game.rated ? (
        <Badge tone={change < 0 ? "bad" : "good"}>{change < 0 ? `−${-change}` : `+${change}`}</Badge>
      ) : (
        <span title={unratedText(game.unratedReason)}>
          <Badge>{t().profile.unrated}</Badge>
        </span>
      )}
      <a class="button small wide-only" href={`/replay/${game.matchId}`}>
        {t().replay.title}
      </a>
    </li>
  );
}

/** An account's finished games: all, or those with the opponent that the address names. */
export function PastGames({ accountId }: { accountId: string }) {
  const words = t().profile;
  const opponentId = queryValue("against");
  const load = async (pageToken: string) => {
    const { games, nextPageToken } = await scoring.listGames({ accountId, opponentId, pageSize, pageToken });
    return { items: games, nextPageToken };
  };
  const showAll = opponentId && (
    <Button size="small" onClick={() => setQuery({ against: "" })}>
      {words.allGames}
    </Button>
  );
  return (
    <Panel title={opponentId ? words.against(nameOf(opponentId)) : t().leaderboards.games} actions={showAll}>
      <Paged key={opponentId} load={load} empty={words.noGames}>
        {(game) => <PastGame key={game.matchId} game={game} accountId={accountId} />}
      </Paged>
    </Panel>
  );
}

import { nameOf } from "../api/accounts";
import { scoring } from "../api/clients";
import { me } from "../api/session";
import { PlayerKind, UnratedReason, type MatchRating, type SeatRating } from "../gen/otys/scoring/v1/rating_pb";
import { t } from "../i18n";
import { dayAndTime, listOf } from "../i18n/format";
import { queryValue, setQuery } from "../router";
import { Button } from "../ui/Button";
import { Badge, Panel, Rank } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { discountText, unratedText } from "./explain";
import { versionName } from "./Versions";

const pageSize = 10;

function opponentName({ player }: SeatRating): string {
  const name = nameOf(player?.accountId ?? "", player?.name);
  const marked = player?.kind === PlayerKind.REMOTE_BOT ? t().common.markedBot(name) : name;
  return player?.banned && player.name ? t().profile.markedBanned(marked) : marked;
}

/** Why a game counted for less than it might have. A friendly game needs no explanation. */
function noteOn(game: MatchRating, own: SeatRating): string {
  if (!game.rated) return game.unratedReason === UnratedReason.NOT_REQUESTED ? "" : unratedText(game.unratedReason);
  return own.discounts.length > 0 ? discountText(nameOf(own.player?.accountId ?? "", own.player?.name), own) : "";
}

interface Props {
  accountId: string;
  /** The page that a press on a game opens. */
  opens?: "match" | "replay";
}

function PastGame({ game, accountId, opens = "match" }: Props & { game: MatchRating }) {
  const words = t().profile;
  const own = game.seats.find((seat) => seat.player?.accountId === accountId);
  if (!own) return null;
  const others = game.seats.filter((seat) => seat !== own);
  const title = words.against(listOf(others.map(opponentName)));
  const change = own.ratingAfter - own.ratingBefore;
  const counted = game.rated && (own.weight > 0 || own.discounts.length === 0);
  const note = noteOn(game, own);
  return (
    <li>
      <span class="visually-hidden">{t().leaderboards.rank}</span> <Rank rank={own.place} medals={1} />
      <div class="grow list-lines">
        {/* The server leaves out the id of a private game that the visitor did not play in. */}
        {game.matchId ? (
          <a class="list-link" href={`/${opens}/${game.matchId}`}>
            {title}
          </a>
        ) : (
          <span>{title}</span>
        )}
        <small class="soft">
          {[own, ...others].map((seat) => seat.prestige).join(" – ")} · {dayAndTime(game.finishTime)}
          {own.left ? ` · ${words.leftGame}` : others.some((seat) => seat.left) && ` · ${words.opponentLeft}`}
          {own.botVersion && ` · ${versionName(own.botVersion)}`}
          {!game.matchId && ` · ${words.privateGame}`}
        </small>
        {note && <small class="soft">{note}</small>}
      </div>
      {counted ? (
        <Badge tone={change < 0 ? "bad" : "good"}>{change < 0 ? `−${-change}` : `+${change}`}</Badge>
      ) : (
        <Badge>{words.unrated}</Badge>
      )}
      {game.matchId && (
        <a class="button small wide-only" href={`/replay/${game.matchId}`}>
          {t().replay.title}
        </a>
      )}
    </li>
  );
}

/** An account's finished games: all, or those with the opponent that the address names. */
export function PastGames({ accountId, opens }: Props) {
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
      <Paged key={[accountId, opponentId, me.value?.id].join()} load={load} empty={words.noGames}>
        {(game) => <PastGame game={game} accountId={accountId} opens={opens} />}
      </Paged>
    </Panel>
  );
}

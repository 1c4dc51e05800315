import "./ratings.css";
import { accountOf, isHouseBotId, nameOf } from "../api/accounts";
import { matches, scoring } from "../api/clients";
import { useLoad } from "../api/hooks";
import { me } from "../api/session";
import { Role } from "../gen/otys/lobby/v1/account_pb";
import { choiceOf } from "../bots/seating";
import { EmbedButton } from "../embedding/EmbedButton";
import { FriendButton } from "../friends/FriendButton";
import { MatchFilter } from "../gen/otys/rules/v1/match_service_pb";
import type { Profile, Statistics } from "../gen/otys/scoring/v1/profile_pb";
import { PlayerKind, type Player, type Rating } from "../gen/otys/scoring/v1/rating_pb";
import { MatchCard } from "../home/MatchCard";
import { t } from "../i18n";
import { day, decimal, percent } from "../i18n/format";
import { Trophies } from "../leagues/Trophies";
import { queryValue, setQuery } from "../router";
import { Choice, playerCounts } from "../ui/forms";
import { Badge, Page, Panel } from "../ui/Page";
import { Avatar, PlayerLink } from "../ui/players";
import { LoadedPage } from "../ui/Status";
import { Banned } from "./Banned";
import { PastGames } from "./PastGames";
import { RatingChart } from "./RatingChart";
import { Rivals } from "./Rivals";
import { Versions } from "./Versions";

const runningShown = 4;

function standingText(rating: Rating, player: Player): string {
  const words = t().profile;
  if (player.kind === PlayerKind.HOUSE_BOT) return words.fixedRating;
  const { deleted, banned } = accountOf(player.accountId) ?? player;
  if (banned || deleted) return words.offBoard;
  if (rating.rank > 0) return words.ranks(rating.rank);
  if (player.kind === PlayerKind.GUEST) return words.guestRating;
  return rating.gamesToQualify > 0 ? words.toQualify(rating.gamesToQualify) : words.offBoard;
}

function Figures({ figures }: { figures: [string, string | number][] }) {
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function figuresOf(record: Statistics, rating?: Rating): [string, string | number][] {
  const words = t().profile;
  return [
    [t().leaderboards.games, record.games],
    [t().leaderboards.wins, `${record.wins} (${percent(record.wins / Math.max(1, record.games))})`],
    [words.averagePlace, decimal(record.averagePlace, 1)],
    [words.averagePrestige, decimal(record.averagePrestige, 1)],
    [words.bestPrestige, record.bestPrestige],
    [words.streak, record.longestWinningStreak],
    [words.peak, Math.max(record.peakRating, rating?.rating ?? 0) || "–"],
    [words.left, record.left],
  ];
}

/** Whether it is the visitor's account, or a bot of theirs. */
function isOwn({ accountId }: Player): boolean {
  return Boolean(me.value && [accountId, accountOf(accountId)?.authorId].includes(me.value.id));
}

function shownPlayerCount(profile: Profile): number {
  const mostPlayed = profile.statistics.toSorted((a, b) => b.games - a.games)[0];
  return Number(queryValue("players")) || (mostPlayed?.players ?? 2);
}

function Ratings({ profile, player }: { profile: Profile; player: Player }) {
  const words = t().profile;
  const players = shownPlayerCount(profile);
  const atCount = <T extends { players: number }>(list: T[], count = players) =>
    list.find((each) => each.players === count);
  const [rating, season, record] = [
    atCount(profile.ratings),
    atCount(profile.seasonRatings),
    atCount(profile.statistics),
  ];
  const board = `/leaderboards?players=${players}&around=${player.accountId}&of=${player.kind === PlayerKind.REMOTE_BOT ? "bots" : ""}`;
  return (
    <Panel title={t().leaderboards.rating} actions={rating && <a href={board}>{words.onBoard}</a>}>
      <div class="rating-tabs">
        <Choice
          label={t().common.players}
          value={players}
          onChange={(count) => setQuery({ players: String(count) })}
          options={playerCounts.map(({ value }) => ({
            value,
            label: String(atCount(profile.ratings, value)?.rating ?? "–"),
            detail: t().common.playerCount(value),
          }))}
        />
      </div>
      {rating && (
        <p class="soft">
          {standingText(rating, player)} {season && player.kind !== PlayerKind.HOUSE_BOT && words.season(season.rating)}
        </p>
      )}
      {player.kind !== PlayerKind.HOUSE_BOT && <RatingChart accountId={player.accountId} players={players} />}
      {record && <Figures figures={figuresOf(record, rating)} />}
      {record && (
        <p class="soft">
          {profile.limitedToGames > 0 ? words.coversLatest(profile.limitedToGames) : words.covers}{" "}
          {words.boardCounts(rating?.games ?? 0, rating?.wins ?? 0)}
        </p>
      )}
      {isOwn(player) && <EmbedButton subject={{ accountId: player.accountId, players }} />}
    </Panel>
  );
}

function PlayingNow({ accountId }: { accountId: string }) {
  const request = { accountId, filter: MatchFilter.IN_PROGRESS, pageSize: runningShown };
  const running = useLoad(() => matches.listMatches(request), [accountId]).data?.matches ?? [];
  if (running.length === 0) return null;
  return (
    <Panel title={t().profile.playingNow}>
      <ul class="cards">
        {running.map((match) => (
          <MatchCard key={match.info?.matchId} match={match} />
        ))}
      </ul>
    </Panel>
  );
}

function About({ player }: { player: Player }) {
  const words = t().profile;
  const account = accountOf(player.accountId);
  return (
    <span class="row">
      {player.kind === PlayerKind.GUEST && <Badge>{words.guest}</Badge>}
      {account?.bot && <Badge>{t().common.bot}</Badge>}
      {account?.organiser && <Badge>{t().tournaments.organiser}</Badge>}
      {Boolean(account?.role) && (
        <Badge tone="lit">{account?.role === Role.OPERATOR ? t().peace.operator : t().peace.moderator}</Badge>
      )}
      <Banned player={player} />
      {account?.createTime && words.since(day(account.createTime))}
      {account?.description && <bdi>{account.description}</bdi>}
      {account?.authorId && (
        <span class="row">
          {words.author} <PlayerLink id={account.authorId} />
        </span>
      )}
    </span>
  );
}

function MainLink({ player }: { player: Player }) {
  const { name, deleted, banned } = accountOf(player.accountId) ?? player;
  if (deleted || banned) return null;
  const own = player.accountId === me.value?.id;
  const bot = player.kind === PlayerKind.REMOTE_BOT || isHouseBotId(player.accountId);
  const challenge = `/new?private=1&${bot ? "bot" : "challenge"}=${encodeURIComponent(bot ? choiceOf({ id: player.accountId, name }) : name)}`;
  return (
    <a class={own ? "button" : "button primary"} href={own ? "/account" : challenge}>
      {own ? t().account.title : t().challenges.challenge}
    </a>
  );
}

export function ProfilePage({ accountId }: { accountId: string }) {
  const loaded = useLoad(() => scoring.getProfile({ accountId }), [accountId]);
  return (
    <LoadedPage from={loaded}>
      {({ profile }) =>
        profile?.player && (
          <Page
            title={nameOf(accountId, profile.player.name)}
            lead={<About player={profile.player} />}
            art={<Avatar id={accountId} large />}
            actions={
              <FriendButton accountId={accountId} how="watch">
                <MainLink player={profile.player} />
              </FriendButton>
            }
          >
            <div class="columns">
              <div class="stack">
                <Ratings profile={profile} player={profile.player} />
                <Versions records={profile.versions} players={shownPlayerCount(profile)} />
                <Rivals accountId={accountId} rivals={profile.rivals} />
              </div>
              <div class="stack">
                <Trophies accountId={accountId} />
                <PlayingNow accountId={accountId} />
                <PastGames accountId={accountId} />
              </div>
            </div>
          </Page>
        )
      }
    </LoadedPage>
  );
}

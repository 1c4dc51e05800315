import { me } from "../api/session";
import type { TournamentDetails, TournamentTable } from "../gen/otys/lobby/v1/tournament_pb";
import { decimal } from "../i18n/format";
import { Panel } from "../ui/Page";
import { PlayerName } from "../ui/players";
import { isBye, isInKnockout, isUnderWay } from "./pairings";
import { roundName } from "./roundName";
import { t } from "./texts";

const maxShown = 6;

interface Game {
  round: number;
  table: TournamentTable;
}

function GameCard({ details, game: { round, table } }: { details: TournamentDetails; game: Game }) {
  const words = t().competition;
  const settings = details.tournament?.settings;
  const games = settings?.gamesPerPairing ?? 0;
  const heading = [
    (!settings?.allAtOnce || isInKnockout(details, round)) && roundName(details, round),
    games > 1 && words.gameOf(table.game, games),
    !table.matchId && words.next,
  ].filter(Boolean);
  return (
    <li class={table.matchId ? "card lit" : "card"}>
      {heading.length > 0 && <span class="card-head">{heading.join(" · ")}</span>}
      {table.seats.map(
        ({ accountId }) =>
          accountId !== me.value?.id && (
            <span key={accountId} class="player">
              <span class="soft">{words.against}</span> <PlayerName id={accountId} />
            </span>
          ),
      )}
      {table.matchId ? (
        <a class="button primary" href={`/match/${table.matchId}`}>
          {t().tournaments.toYourMatch}
        </a>
      ) : (
        <small class="soft">{words.startsWhenFree}</small>
      )}
    </li>
  );
}

function idleText(details: TournamentDetails, own: Game[], seed: number): string {
  const words = t().competition;
  const { bracket, tournament } = details;
  const last = bracket
    .flatMap(({ pairings }) => pairings)
    .findLast(({ seats }) => seats.some(({ accountId }) => accountId === me.value?.id));
  if (bracket.length > 0 && (seed === 0 || last?.decided)) return words.out;
  if (own.some(({ round, table }) => round === tournament?.currentRound && isBye(table))) return words.youHaveBye;
  return tournament?.settings?.allAtOnce && bracket.length === 0 ? words.allPlayed : words.awaitRound;
}

/** What a running tournament asks of the visitor: the games under way, and the one after them. */
export function NextGames({ details }: { details: TournamentDetails }) {
  const words = t().competition;
  const standing = details.standings.find(({ account }) => account?.id === me.value?.id);
  const own = details.rounds.flatMap(({ number: round, tables }) =>
    tables.flatMap((table) =>
      table.seats.some(({ accountId, noShow }) => accountId === me.value?.id && !noShow) ? { round, table } : [],
    ),
  );
  const running = own.filter(({ table }) => isUnderWay(table));
  if (!standing || (standing.withdrawn && running.length === 0)) return null;
  const toCome = own.filter(({ table }) => !table.matchId && !table.finished);
  const shown = [...running, ...toCome.slice(0, 1)].slice(0, maxShown);
  const more = running.length + toCome.length - shown.length;
  const place = standing.games > 0 && details.bracket.length === 0 && (
    <span class="soft">{words.yourPlace(standing.rank, details.standings.length, decimal(standing.score))}</span>
  );
  return (
    <Panel title={running.length > 1 ? words.yourGames : words.yourNextGame} actions={place}>
      {shown.length === 0 && <p>{idleText(details, own, standing.seed)}</p>}
      <ul class="cards">
        {shown.map((game) => (
          <GameCard key={`${game.round}/${game.table.number}`} details={details} game={game} />
        ))}
      </ul>
      {more > 0 && <small class="soft">{words.moreGames(more)}</small>}
    </Panel>
  );
}

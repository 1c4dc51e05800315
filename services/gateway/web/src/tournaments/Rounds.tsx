import { useState } from "preact/hooks";
import { nameOf } from "../api/accounts";
import { me } from "../api/session";
import type { TournamentDetails, TournamentTable } from "../gen/otys/lobby/v1/tournament_pb";
import { decimal } from "../i18n/format";
import { Button } from "../ui/Button";
import { Select } from "../ui/forms";
import { Badge, Empty, Panel, Rank } from "../ui/Page";
import { PlayerLink } from "../ui/players";
import { Correction } from "./Correction";
import { isBye, isInKnockout, isUnderWay, pairingsOf, type Pairing } from "./pairings";
import { roundName } from "./roundName";
import { t } from "./texts";

function GameState({ table }: { table: TournamentTable }) {
  const words = t().tournaments;
  return (
    <>
      {table.corrected && <Badge>{words.corrected}</Badge>}
      {table.settled && !table.corrected && <Badge>{t().competition.settled}</Badge>}
      {table.calledOff && <Badge>{t().courtesies.calledOffMark}</Badge>}
      {table.matchId && <a href={`/match/${table.matchId}`}>{table.finished ? words.view : words.watchLive}</a>}
      {!table.matchId && !table.finished && <Badge>{words.notStarted}</Badge>}
    </>
  );
}

function Series({ games }: { games: TournamentTable[] }) {
  return (
    <span class="series">
      {games.map((table) => {
        const label = t().competition.gameOf(table.game, games.length);
        return table.matchId ? (
          <a
            key={table.number}
            class={isUnderWay(table) ? "live" : ""}
            href={`/match/${table.matchId}`}
            aria-label={label}
          >
            {table.game}
          </a>
        ) : (
          <span key={table.number}>{table.game}</span>
        );
      })}
    </span>
  );
}

interface CardProps {
  details: TournamentDetails;
  pairing: Pairing;
  title: string;
  /** Set for the organiser. */
  onCorrect?: () => void;
}

function PairingCard({ details, pairing: { games, scores, round }, title, onCorrect }: CardProps) {
  const words = t().tournaments;
  const bye = games.every(isBye);
  const only = games.length === 1 && !bye ? games[0] : undefined;
  const scored = games.some(({ finished }) => finished) && !(bye && isInKnockout(details, round));
  return (
    <li class="card">
      <span class="card-head">
        {bye ? words.bye : title} {only && <GameState table={only} />}
        {!only && games.some(({ corrected }) => corrected) && <Badge>{words.corrected}</Badge>}
      </span>
      {[...scores].map(([id, score]) => {
        const seat = only?.seats.find(({ accountId }) => accountId === id);
        const missed = games.filter(({ seats }) => seats.some(({ accountId, noShow }) => accountId === id && noShow));
        const banned = details.standings.some(({ account }) => account?.id === id && account.banned);
        return (
          <span key={id} class="card-line">
            {seat && scored && <Rank rank={seat.noShow ? 0 : seat.place} medals={banned ? 0 : 1} />}
            <span class="grow">
              <PlayerLink id={id} /> {banned && <Badge tone="bad">{words.banned}</Badge>}{" "}
              {missed.length > 0 && (
                <Badge tone="bad">{only?.corrected ? words.forfeit : words.noShows(missed.length)}</Badge>
              )}
            </span>
            {scored && <b>+{decimal(score)}</b>}
          </span>
        );
      })}
      {!only && !bye && <Series games={games} />}
      {onCorrect && !bye && (
        <Button size="small" kind="quiet" onClick={onCorrect}>
          {words.correct}
        </Button>
      )}
    </li>
  );
}

/** The tables of one round, by its number, or the fixtures of one entrant, by its id. */
export function Rounds({ details, organising }: { details: TournamentDetails; organising: boolean }) {
  const words = t().tournaments;
  const [chosen, setChosen] = useState<number | string>();
  // The dialog belongs to no card, since a new round replaces those.
  const [correcting, setCorrecting] = useState<Pick<Pairing, "round" | "number">>();
  const { rounds, standings, tournament } = details;
  if (rounds.length === 0) return null;
  const allAtOnce = tournament?.settings?.allAtOnce;
  const isNamed = (round: number) => !allAtOnce || isInKnockout(details, round);
  const entrants = standings
    .flatMap(({ account }) => (account ? { value: account.id, label: nameOf(account.id, account.name) } : []))
    .sort((a, b) => a.label.localeCompare(b.label));
  const own = entrants.find(({ value }) => value === me.value?.id) ?? entrants[0];
  const usual = isNamed(rounds.length) ? rounds.length : own?.value;
  const shown = chosen ?? usual;
  const all = pairingsOf(details);
  const pairings = all.filter(({ round, scores }) => (typeof shown === "string" ? scores.has(shown) : round === shown));
  const titleOf = ({ round, number }: Pairing, index: number) => {
    if (round === shown) return words.table(number);
    return isNamed(round) ? roundName(details, round) : t().competition.fixture(index + 1);
  };
  const corrected = all.find(({ round, number }) => round === correcting?.round && number === correcting.number);
  return (
    <Panel title={allAtOnce ? t().competition.fixtures : words.rounds}>
      <Select<typeof shown>
        label={words.showRound}
        value={shown}
        onChange={(value) => setChosen(value === usual ? undefined : value)}
        options={[
          ...rounds.flatMap(({ number }) =>
            isNamed(number) ? { value: number, label: roundName(details, number) } : [],
          ),
          ...entrants,
        ]}
      />
      {pairings.length === 0 && <Empty text={t().competition.noFixtures} />}
      <ul class="cards">
        {pairings.map((pairing, index) => (
          <PairingCard
            key={`${pairing.round}/${pairing.number}`}
            details={details}
            pairing={pairing}
            title={titleOf(pairing, index)}
            onCorrect={organising ? () => setCorrecting(pairing) : undefined}
          />
        ))}
      </ul>
      {corrected && (
        <Correction tournamentId={tournament?.id ?? ""} pairing={corrected} onClose={() => setCorrecting(undefined)} />
      )}
    </Panel>
  );
}

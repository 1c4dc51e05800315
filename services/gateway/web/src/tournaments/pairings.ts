import type { TournamentDetails, TournamentTable } from "../gen/otys/lobby/v1/tournament_pb";

/** The games of those who were drawn together in a round. */
export interface Pairing {
  round: number;
  number: number;
  games: TournamentTable[];
  /** Its entrants as they sit in the first game, each with the sum of its scores. */
  scores: Map<string, number>;
}

export function pairingsOf({ rounds }: Pick<TournamentDetails, "rounds">): Pairing[] {
  const pairings = new Map<string, Pairing>();
  for (const { number: round, tables } of rounds)
    for (const table of tables) {
      const key = `${round}/${table.pairing}`;
      const pairing: Pairing = pairings.get(key) ?? { round, number: table.pairing, games: [], scores: new Map() };
      pairings.set(key, pairing);
      pairing.games.push(table);
      for (const { accountId, score } of table.seats)
        pairing.scores.set(accountId, (pairing.scores.get(accountId) ?? 0) + score);
    }
  return [...pairings.values()];
}

export const isBye = ({ seats }: TournamentTable) => seats.length === 1;

export const isUnderWay = ({ matchId, finished }: TournamentTable) => matchId !== "" && !finished;

export const isInKnockout = ({ bracket }: TournamentDetails, round: number) => round >= (bracket[0]?.round ?? Infinity);

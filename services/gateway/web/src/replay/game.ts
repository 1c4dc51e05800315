import { playerNames } from "../api/accounts";
import { matches } from "../api/clients";
import type { Edition } from "../gen/otys/rules/v1/edition_pb";
import type { MoveSpan } from "../gen/otys/rules/v1/match_service_pb";
import type { Player, Result } from "../gen/otys/rules/v1/match_pb";
import { Step, type Position } from "../gen/otys/rules/v1/position_pb";
import type { MoveStep } from "../gen/otys/rules/v1/view_pb";
import { t } from "../i18n";
import { recall, remember } from "../storage";

/** Takes the place of a match's id in the address, for the record that was last opened from a file. */
export const fileId = "file";

const largestPage = 500;

/** A game to step through. */
export interface Game {
  /** The match's id, or fileId. */
  id: string;
  /** How a call names it. */
  named: { case: "matchId" | "record"; value: string };
  record: string;
  edition: Edition;
  start: Position;
  steps: MoveStep[];
  /** Empty for a record from a file, whose players this server need not know. */
  players: Player[];
  /** The official result, which the server has checked against the moves. Unset if the record stops before the end. */
  result?: Result;
  /** The moves that their seat's player did not make. */
  byOthers: MoveSpan[];
  inTournament?: boolean;
}

let openedRecord = recall("record");

export function hasOpenedRecord(): boolean {
  return openedRecord !== undefined;
}

/** Keeps a file's record in this browser for the replay and the review, if the server can replay it. */
export async function openRecord(record: string): Promise<void> {
  await matches.replayRecord({ record, pageSize: 1 });
  openedRecord = record;
  remember("record", record);
}

async function replay(record: string): Promise<Omit<Game, "id" | "named">> {
  let page = await matches.replayRecord({ record, pageSize: largestPage });
  const { edition, start, steps } = page;
  if (!edition || !start) throw new Error("the reply has no position");
  while (page.nextPageToken) {
    page = await matches.replayRecord({ record, pageSize: largestPage, pageToken: page.nextPageToken });
    steps.push(...page.steps);
  }
  return { record, edition, start, steps, players: [], result: page.result, byOthers: page.movesByOthers };
}

export async function loadGame(id: string): Promise<Game> {
  if (id === fileId) {
    const value = openedRecord ?? "";
    return { ...(await replay(value)), id, named: { case: "record", value } };
  }
  const [{ record }, { view }] = await Promise.all([
    matches.getRecord({ matchId: id }),
    matches.getMatch({ matchId: id }),
  ]);
  const { players = [], tournamentId } = view?.info ?? {};
  return {
    ...(await replay(record)),
    id,
    named: { case: "matchId", value: id },
    players,
    inTournament: Boolean(tournamentId),
  };
}

export function namesOf({ players, start }: Game): string[] {
  return players.length > 0 ? playerNames(players) : start.boards.map((_, index) => t().game.seat(index + 1));
}

/** The position after so many moves. */
export function positionAt({ start, steps }: Game, moves: number): Position {
  return steps[moves - 1]?.position ?? start;
}

/** The seat that must decide, which is not always the one whose turn it is (rule 7.2); 0 at the end. */
export function moverIn({ turn }: Position): number {
  return (turn?.step === Step.FOLLOW ? turn.followers[0] : turn?.seat) ?? 0;
}

/** The numbers of moves after which a turn begins, and last the number of all moves. */
export function turnStarts(game: Game): number[] {
  const seatAt = (moves: number) => positionAt(game, moves).turn?.seat;
  const changes = game.steps.flatMap((_, moves) => (moves > 0 && seatAt(moves) !== seatAt(moves - 1) ? moves : []));
  return [0, ...changes, game.steps.length];
}

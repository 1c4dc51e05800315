import { editions, matches } from "../../api/clients";
import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import type { Position } from "../../gen/otys/rules/v1/position_pb";
import type { Frame } from "../match/Playback";
import { deal, drawnContracts, firstContracts, firstRewards, learner, movesOf, script, targetPrestige } from "./script";

/** The edition that the script was written for. */
const editionName = "house-1";

export interface GuidedGame {
  edition: Edition;
  /** The edition of a real game, which ends at a higher prestige. */
  realEdition: Edition;
  /** The start, and then the position after each move. */
  frames: Frame[];
}

const stacked = (first: string[], all: { id: string }[]) => [...new Set([...first, ...all.map(({ id }) => id)])];

/** A replayed position has no viewer and no drawn cards. This fills in the learner's. */
function seenByLearner({ turn, ...position }: Position): Position {
  return { ...position, viewer: learner, turn: turn && { ...turn, drawn: turn.drawnCount > 0 ? drawnContracts : [] } };
}

/** Has the server play the script through. */
export async function loadGuidedGame(): Promise<GuidedGame> {
  const { edition: real, json } = await editions.getEdition({ name: editionName });
  if (!real) throw new Error("the reply has no edition");
  const record = {
    format: 1,
    edition: { ...(JSON.parse(json) as object), name: "practice", target_prestige: targetPrestige },
    deal: { ...deal, contracts: stacked(firstContracts, real.contracts), rewards: stacked(firstRewards, real.rewards) },
    moves: script.flatMap(movesOf),
  };
  const { edition = real, start, steps } = await matches.replayRecord({ record: JSON.stringify(record) });
  const frames = [{ position: start, seat: 0, happenings: [], endsTurn: false }, ...steps].flatMap(
    ({ position, seat, happenings, endsTurn }, seq) =>
      position ? [{ position: seenByLearner(position), seat, happenings, endsTurn, seq }] : [],
  );
  return { edition, realEdition: real, frames };
}

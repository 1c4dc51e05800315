// The guided game: a fixed deal and its moves. The server replays them, so the page still holds no rules.
import type { tutorial } from "../../i18n/en/tutorial";
import { spots } from "../board/spots";

type Lesson = keyof (typeof tutorial)["tutorial"]["lessons"];

/** One step of the guided game: words to read, a move for the learner to make, or the rival's turn. */
export interface ScriptStep {
  lesson?: Lesson;
  /** What the words are about, when there is no move. */
  look?: string[];
  move?: string;
  /** Whether the move shows something hidden. */
  reveals?: boolean;
  rival?: string[];
}

export const learner = 1;

/** The practice game is short, and ends at this prestige. */
export const targetPrestige = 9;

export const deal = {
  sponsors: ["2", "1", "3", "4", "5"],
  seats: [
    {
      divers: ["engineer", "fuel", "tech", "explorer", "plant", "metal", "trader", "spy"],
      resources: ["plant", "tech", "metal", "fuel"],
    },
    {
      divers: ["spy", "trader", "explorer", "tech", "fuel", "plant", "metal", "engineer"],
      resources: ["metal", "plant", "tech", "fuel"],
    },
  ],
};

/** The cards that the learner draws. */
export const drawnContracts = ["c19", "c23", "c03", "c30"];

/** The top of the deck and of the bag. The other cards and tokens follow in the edition's order. */
export const firstContracts = ["c06", "c24", "c17", "c10", "c21", ...drawnContracts];
export const firstRewards = ["r01", "r21", "r14", "r27", "r24", "r05", "r08", "r30", "r17", "r11", "r19"];

export const script: ScriptStep[] = [
  { lesson: "welcome", look: [spots.track] },
  { lesson: "contracts", look: [spots.contract("c06")] },
  { lesson: "levels", look: [spots.hold(learner, 2)] },

  { lesson: "firstKey", move: "key 2" },
  { lesson: "firstTake", move: "take plant" },
  { lesson: "firstContract", move: "fulfil c06 2", reveals: true },
  { lesson: "firstSurface", move: "surface" },
  { rival: ["key 4", "upgrade metal", "take metal", "surface"] },

  { lesson: "twice", move: "key 3" },
  { lesson: "takeOnce", move: "take metal" },
  { lesson: "takeAgain", move: "take metal" },
  { lesson: "holdBack", move: "surface" },
  { rival: ["key 2", "take tech", "surface"] },

  { lesson: "xKey", move: "x 3" },
  { lesson: "explore", move: "explore 1", reveals: true },
  { lesson: "freeContract", move: "fulfil c24 3 metal tech", reveals: true },
  { lesson: "backPaid", move: "surface" },
  { rival: ["key 3", "take fuel", "surface"] },

  { lesson: "trader", move: "key 4" },
  { lesson: "sell", move: "sell metal" },
  { lesson: "skip", move: "skip" },
  { lesson: "undo", move: "surface" },
  { rival: ["key 5", "skip", "improve mechanic", "surface"] },

  { lesson: "spy", move: "key 5" },
  { lesson: "upgrade", move: "upgrade spy" },
  { lesson: "draw", move: "draw", reveals: true },
  { lesson: "keep", move: "keep c23" },
  { lesson: "secret", move: "surface" },
  { rival: ["key 1", "take metal", "surface"] },

  { lesson: "lastKey", move: "key 1" },
  { lesson: "takeMetal", move: "take metal" },
  { lesson: "keysBack", move: "surface" },
  { rival: ["x 5", "take plant", "take plant", "fulfil c10 5", "surface"] },

  { lesson: "propel", move: "propel fuel 8" },
  { lesson: "deepKey", move: "key 5" },
  { lesson: "takeFuel", move: "take fuel" },
  { lesson: "takeAgain", move: "take fuel" },
  { lesson: "winningContract", move: "fulfil c23 5 fuel" },
  { lesson: "lastRound", move: "surface" },
  { rival: ["key 2", "take tech", "surface"] },

  { lesson: "done" },
];

export const movesOf = ({ move, rival = [] }: ScriptStep) => (move ? [move] : rival);

// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface MovesRefusals {
  ALREADY_UPGRADED: "diver";
  CONTRACT_NOT_AVAILABLE: "contract";
  CONTRACT_NOT_DRAWN: "contract";
  DIVER_ALREADY_THERE: "diver" | "position";
  EFFECT_FIRST: "moves";
  EMPTY_MOVE: never;
  FOLLOW_ONLY: never;
  GAME_OVER: never;
  HAUL_FROM_ACTIVE_LEVEL: "level";
  INVALID_MOVE_NUMBER: "number";
  KEEP_FIRST: never;
  KEY_ALREADY_PLAYED: never;
  KEY_FIRST: never;
  KEY_NOT_ON_TRACK: "key";
  KEY_ON_TRACK: "key";
  KIND_NOT_ON_LEVEL: "level" | "kind";
  KIND_REPEATED: "contract";
  LEVEL_FULL: "level" | "count" | "capacity";
  MALFORMED_MOVE: "example";
  MOVE_TOO_LONG: "limit";
  NOTHING_TO_DRAW: never;
  NOTHING_TO_HAUL: never;
  NOTHING_TO_IMPROVE: never;
  NOTHING_TO_RECALL: never;
  NOTHING_TO_TRADE: "level";
  NOT_A_NEIGHBOUR: "seat";
  NOT_ENOUGH_BATTERIES: "need" | "have";
  NOT_ENOUGH_CREDITS: "need" | "have";
  NOT_ENOUGH_RESOURCES: "contract" | "need" | "kind" | "level" | "have";
  NOT_THE_ACTIVE_DIVER: "diver";
  NO_NEUTRAL_KEY: never;
  NO_REWARD_TOKEN: "level";
  PROPEL_AFTER_KEY: never;
  PROPEL_OUT_OF_RANGE: "position" | "distance" | "diver" | "range";
  SPACE_EMPTY: "space" | "level";
  STORE_EMPTY: "kind";
  SURFACE_OR_STAY: never;
  TECHNICIAN_ON_LAST_SPACE: "technician";
  UNKNOWN_CONTRACT: "word" | "hint";
  UNKNOWN_MOVE: "word" | "hint";
  UNKNOWN_WORD: "word" | "expected" | "hint";
  WRONG_KIND: "kind";
}

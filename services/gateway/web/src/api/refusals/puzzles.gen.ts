// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface PuzzlesRefusals {
  HIDDEN_IN_PUZZLE: never;
  NO_OWN_PUZZLES: never;
  PUZZLE_ENDED: never;
  PUZZLE_NOT_FOUND: never;
}

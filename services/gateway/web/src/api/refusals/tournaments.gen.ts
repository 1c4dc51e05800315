// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface TournamentsRefusals {
  BAD_PLACES: "seats";
  BAD_START_TIME: "days";
  NOT_YOUR_TOURNAMENT: never;
  NO_SUCH_TOURNAMENT_TABLE: "round" | "table";
  ORGANISER_ONLY: never;
  ROUND_ROBIN_ROUNDS: never;
  ROUND_UNDER_WAY: "round";
  SIGN_UP_CLOSED: never;
  TOO_FEW_ENTRANTS: "least";
  TOO_MANY_TOURNAMENTS: "most";
  TOURNAMENT_BY_INVITATION: never;
  TOURNAMENT_FOR_BOTS: never;
  TOURNAMENT_FOR_PEOPLE: never;
  TOURNAMENT_FULL: "most";
  TOURNAMENT_NOT_FOUND: never;
  TOURNAMENT_OVER: never;
  TOURNAMENT_PAUSED: never;
}

// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface LeaguesRefusals {
  BARRED_FROM_LEAGUE: never;
  LEAGUE_BY_INVITATION: never;
  LEAGUE_CLOSED: never;
  LEAGUE_FULL: "most";
  LEAGUE_NEEDS_SLOW_CLOCK: never;
  LEAGUE_NOT_FOUND: never;
  LEAGUE_PAUSED: never;
  NOT_AN_ORGANISER: "name";
  NOT_IN_DIVISION: never;
  NOT_YOUR_LEAGUE: never;
  ORGANISER_FULLY_BOOKED: "name" | "most";
  SEASON_UNDER_WAY: "season";
  TOO_FEW_MEMBERS: "least";
  TOO_MANY_BARRED: "most";
  TOO_MANY_LEAGUES: "most";
}

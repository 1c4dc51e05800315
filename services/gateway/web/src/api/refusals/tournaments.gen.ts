// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface TournamentsRefusals {
  ALL_AT_ONCE_ONLY: never;
  AUTHOR_HAS_ENTRY: never;
  BAD_END_TIME: "days";
  BAD_PARAGRAPHS: "field" | "most";
  BAD_PLACES: "seats";
  BAD_START_TIME: "days";
  BOT_DECLINES_CLOCK: "name" | "seconds";
  BOT_DECLINES_OPTIONS: "name";
  BOT_DECLINES_PLAYERS: "name" | "players";
  BOT_DECLINES_RATED: "name";
  BOT_DECLINES_SHORT_TABLE: "name" | "players";
  BOT_DECLINES_UNRATED: "name";
  BRACKET_DRAWN: never;
  CHECK_IN_CLOSED: never;
  CHECK_IN_NEEDS_START: never;
  KNOCKOUT_ROUNDS: never;
  NOT_ENTERED: never;
  NOT_YOUR_TOURNAMENT: never;
  NO_DATE_YET: never;
  NO_SUCH_TOURNAMENT_TABLE: "round" | "table";
  ORGANISER_ONLY: never;
  ROUND_ROBIN_ONLY: never;
  ROUND_ROBIN_ROUNDS: never;
  ROUND_UNDER_WAY: "round";
  SETTING_FIXED: "field";
  SIGN_UP_CLOSED: never;
  TERMS_FOR_BOTS_ONLY: never;
  TOO_FEW_CHECKED_IN: "least";
  TOO_FEW_ENTRANTS: "least";
  TOO_MANY_ANNOUNCEMENTS: "most";
  TOO_MANY_TOURNAMENT_GAMES: "most";
  TOO_MANY_TOURNAMENTS: "most";
  TOURNAMENT_BY_INVITATION: never;
  TOURNAMENT_FOR_BOTS: never;
  TOURNAMENT_FOR_PEOPLE: never;
  TOURNAMENT_FULL: "most";
  TOURNAMENT_NOT_FOUND: never;
  TOURNAMENT_OVER: never;
  TOURNAMENT_PAUSED: never;
}

// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface AnalysisRefusals {
  NO_SUCH_POSITION: "seq" | "moves";
  REVIEW_NOT_FOUND: never;
}

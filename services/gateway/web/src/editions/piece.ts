import type { ComponentChild } from "preact";
import type { Edition } from "../gen/otys/rules/v1/edition_pb";
import type { Source } from "../rules/sources";

/** Changes a copy of the draft in place. */
export type Change = (draft: Edition) => void;

/** Something in the box that its owner looks at, changes and confirms as a whole. */
export interface Piece {
  /** Stays the same while other pieces come and go. Confirmations are stored by it. */
  key: string;
  title: string;
  source: Source;
  /** Where its values are in an edition file, which is how problems name them. */
  field: string;
  /** All its values in words, so two pieces with the same text are the same. */
  text: string;
  art: () => ComponentChild;
  form: (edit: (change: Change) => void) => ComponentChild;
  /** Gives it the values of the piece before it, of which a box has many alike. */
  copyPrevious?: Change;
  /** Takes it out of the box. */
  remove?: Change;
}

/** A way to put another piece in the box. */
export interface Addition {
  label: string;
  key: string;
  add: Change;
}

/** One tab of the editor. */
export interface Part {
  name: "contracts" | "rewards" | "divers" | "sponsors" | "board";
  pieces: Piece[];
  additions: Addition[];
}

import type { Edition } from "../gen/otys/rules/v1/edition_pb";
import type { EditionProblem } from "../gen/otys/rules/v1/edition_service_pb";
import type { Source } from "../rules/sources";
import { boardPart } from "./board";
import { contractsPart, rewardsPart } from "./cardsAndTokens";
import type { Part, Piece } from "./piece";
import { diversPart, sponsorsPart } from "./tiles";

export function partsOf(edition: Edition): Part[] {
  return [contractsPart, rewardsPart, diversPart, sponsorsPart, boardPart].map((part) => part(edition));
}

export const piecesOf = (parts: Part[]) => parts.flatMap(({ pieces }) => pieces);

export function textsOf(edition: Edition): Map<string, string> {
  return new Map(piecesOf(partsOf(edition)).map(({ key, text }) => [key, text]));
}

/** Sorts problems by the key of their piece. One about no single piece goes under its field, such as "contracts". */
export function placeProblems(edition: Edition, problems: EditionProblem[]): Map<string, EditionProblem[]> {
  const pieces = problems.length > 0 ? piecesOf(partsOf(edition)) : [];
  const placed = new Map<string, EditionProblem[]>();
  for (const problem of problems) {
    const isAbout = ({ field }: Piece) => [".", "["].some((next) => `${problem.field}.`.startsWith(field + next));
    const key = pieces.find(isAbout)?.key ?? problem.field;
    placed.set(key, [...(placed.get(key) ?? []), problem]);
  }
  return placed;
}

export type Mark = "problem" | "confirmed" | "changed" | Source;

/** An edition's pieces, with what is known about each. */
export interface Box {
  parts: Part[];
  confirmed: string[];
  problems: Map<string, EditionProblem[]>;
  /** The text of each piece of the built-in edition. */
  houseTexts: Map<string, string>;
}

export function markOf(box: Box, { key, text, source }: Piece): Mark {
  if (box.problems.has(key)) return "problem";
  if (box.confirmed.includes(key)) return "confirmed";
  return box.houseTexts.get(key) === text ? source : "changed";
}

export function countConfirmed(box: Box, pieces: Piece[]): number {
  return pieces.filter((piece) => markOf(box, piece) === "confirmed").length;
}

import { PuzzleKind, type Puzzle, type Solver } from "../gen/otys/practice/v1/puzzle_service_pb";
import { t } from "./texts";

export function kindName({ kind }: Puzzle) {
  return kind === PuzzleKind.WIN ? "win" : kind === PuzzleKind.STOP ? "stop" : "two-turns";
}

/** A newer server may have a theme that this page has no words for. */
export function themeWords(name: string): { title: string; text: string } {
  const known: Partial<Record<string, { title: string; text: string }>> = t().puzzles.themes;
  return known[name] ?? { title: name, text: "" };
}

export function ratingText({ rating, provisional }: Solver): string {
  return provisional ? `${rating}?` : String(rating);
}

export function changeText(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}

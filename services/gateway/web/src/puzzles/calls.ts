import { createClient } from "@connectrpc/connect";
import { useAction } from "../api/hooks";
import { transport } from "../api/transport";
import { PuzzleService } from "../gen/otys/practice/v1/puzzle_service_pb";
import { navigate } from "../router";

export const puzzles = createClient(PuzzleService, transport);

export const ownTheme = "own";

/** The theme stays in the address, so that the next puzzle has it too. */
export function puzzlePath(id: string, theme = ""): string {
  return `/puzzle/${id}${theme && `?theme=${encodeURIComponent(theme)}`}`;
}

export function useNextPuzzle(afterId = "") {
  return useAction(async (theme: string) => {
    const { puzzleId } = await puzzles.nextPuzzle({ theme, afterId });
    navigate(puzzleId === afterId ? "/puzzles" : puzzlePath(puzzleId, theme));
  });
}

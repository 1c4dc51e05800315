import { endingText, Standings } from "../game/end/Standings";
import { namesOf, positionAt, type Game } from "./game";

/** How the game ended, and its official places. A record that stops before the end has neither. */
export function Outcome({ game }: { game: Game }) {
  const { edition, result, steps, inTournament } = game;
  if (!result) return null;
  return (
    <div class="panel stack">
      <p class="soft">{endingText(result, inTournament)}</p>
      <Standings edition={edition} position={positionAt(game, steps.length)} result={result} names={namesOf(game)} />
    </div>
  );
}

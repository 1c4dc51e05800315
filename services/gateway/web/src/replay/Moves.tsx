import type { MoveStep } from "../gen/otys/rules/v1/view_pb";
import { StepLines } from "../table";
import { namesOf, type Game } from "./game";

export function Moves({ game, steps }: { game: Game; steps: MoveStep[] }) {
  return (
    <div class="viewer-moves">
      {steps.map((step, index) => (
        <StepLines key={index} edition={game.edition} step={step} names={namesOf(game)} />
      ))}
    </div>
  );
}

import type { View } from "../../gen/otys/rules/v1/view_pb";
import { t } from "../../i18n";
import { recall, remember } from "../../storage";
import type { Groups } from "./DraftSync";
import { TurnBuilder } from "./TurnBuilder";

export const triedKey = (matchId: string) => `tried.${matchId}`;

/** The moves that the player last tried out for their next turn, in this browser. */
export function triedMoves(matchId: string): string[] {
  return recall(triedKey(matchId))?.split(",") ?? [];
}

/** Whether the viewer waits for another player, and has a turn to come. */
export function awaitsTurn({ yourSeat, seatToMove, position, result }: View): boolean {
  const hadLastTurn = position?.lastRound && yourSeat <= (position.turn?.seat ?? 0);
  return yourSeat > 0 && seatToMove !== yourSeat && !result && !hadLastTurn;
}

/** Trial is a turn that a player tries out while waiting. It has no way to send a move. */
export class Trial extends TurnBuilder {
  constructor(base: View) {
    super(base);
    this.follow(triedMoves(base.matchId));
  }

  make(move: string): void {
    if (this.busy.value) return;
    if (this.stage.value.decision.revealingMoves.includes(move)) this.note.value = () => t().trial.hidden;
    else this.add(move);
  }

  /** Ending the turn is left to the player, also when they take these moves over. */
  protected changed(groups: Groups): void {
    const moves = groups.flat().filter((move) => move !== "surface" && move !== "stay");
    remember(triedKey(this.base.matchId), moves.join() || undefined);
  }

  protected outdated(): void {
    // The match's stream brings the newer position, and with it a new trial.
  }
}

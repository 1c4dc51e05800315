import { batch, signal } from "@preact/signals";
import { matches } from "../../api/clients";
import { HappeningCode } from "../../gen/otys/rules/v1/happening_pb";
import type { View } from "../../gen/otys/rules/v1/view_pb";
import { recall, remember } from "../../storage";
import { outlookOf } from "../play/useChoice";
import { DraftSync, keepsDrafts, type Groups } from "./DraftSync";
import { isFinal, TurnBuilder } from "./TurnBuilder";

export interface StagingEvents {
  /** The player has ended their turn. It is called before the move is sent. */
  onTurnEnd: () => void;
  /** The server has a newer position, which the match's stream should now report. */
  onOutdated: () => void;
}

export const stagedKey = (matchId: string) => `staged.${matchId}`;

/**
 * Staging holds the moves that a player has made from one stored position and not sent yet. Tabs share them, and in a
 * slow game so do devices.
 */
export class Staging extends TurnBuilder {
  /** Whether the moves have been confirmed, and can no longer be undone. */
  readonly sending = signal(false);
  private readonly draft?: DraftSync;

  constructor(
    base: View,
    private readonly events: StagingEvents,
  ) {
    super(base);
    addEventListener("storage", this.followOtherTabs);
    const recalled = this.recalled();
    // Gains that are taken before any touch are no draft, and must not replace that of another device.
    this.show(recalled ?? [[]], { onGains: recalled ? undefined : () => undefined });
    if (keepsDrafts(base)) this.draft = new DraftSync(base, { read: () => this.groups, write: this.followOtherDevice });
  }

  /** Stages a move, or sends the turn if the move must be the last of a Play. */
  make(move: string): void {
    if (this.busy.value) return;
    const { decision } = this.stage.value;
    // After following a Spy (rule 7.2), the same player's own turn may come next.
    const movesAgain = outlookOf(decision, move).some(
      ({ code, seat }) => code === HappeningCode.TURN_BEGAN && seat === this.base.yourSeat,
    );
    batch(() => {
      if (decision.turnEndingMoves.includes(move) && !movesAgain) this.events.onTurnEnd();
      if (isFinal(move, decision)) this.send([...this.moves, move]);
      else this.add(move);
    });
  }

  override stop(): void {
    super.stop();
    this.draft?.stop();
    removeEventListener("storage", this.followOtherTabs);
  }

  protected changed(groups: Groups): void {
    this.keep(groups);
    this.draft?.changed();
  }

  protected outdated(): void {
    this.events.onOutdated();
  }

  protected override fail(error: unknown): void {
    super.fail(error);
    this.keep(this.groups);
    this.sending.value = false;
  }

  private readonly followOtherTabs = ({ key, newValue }: StorageEvent) => {
    if (newValue && !this.sending.value && key?.endsWith(stagedKey(this.base.matchId)))
      this.show(this.recalled() ?? [[]]);
  };

  private readonly followOtherDevice = (groups: Groups) => {
    if (this.sending.value) return;
    this.keep(groups);
    this.show(groups);
  };

  private recalled(): Groups | undefined {
    const [seq, ...lines] = recall(stagedKey(this.base.matchId))?.split("\n") ?? [];
    return seq === String(this.base.seq) ? lines.map((line) => line.split(",").filter(Boolean)) : undefined;
  }

  private keep(groups: Groups): void {
    remember(stagedKey(this.base.matchId), [this.base.seq, ...groups].join("\n"));
  }

  private send(moves: string[]): void {
    this.draft?.discard();
    this.sending.value = true;
    this.note.value = undefined;
    this.undoable.value = false;
    this.run(async (retrying) => {
      await retrying(() => matches.play(this.request(moves)));
      this.outdated();
    });
  }
}

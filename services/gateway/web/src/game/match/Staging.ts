import { Code } from "@connectrpc/connect";
import { batch, signal } from "@preact/signals";
import { matches } from "../../api/clients";
import { codeOf, errorText } from "../../api/errors";
import { HappeningCode } from "../../gen/otys/rules/v1/happening_pb";
import type { MoveStep, View } from "../../gen/otys/rules/v1/view_pb";
import { t } from "../../i18n";
import { recall, remember } from "../../storage";
import { outlookOf, type Decision } from "../play/useChoice";
import { reasonText } from "../words/moves";
import { capitalised, sourceName } from "../words/tiles";
import { DraftSync, keepsDrafts, type Groups } from "./DraftSync";
import { retryWhileUnreachable } from "./retry";

interface Stage {
  decision: Decision;
  steps: MoveStep[];
}

/** A function, so that the text is in the language of the moment when it is drawn. */
type Note = () => string;

type Retrying = <T>(call: () => Promise<T>) => Promise<T>;

export interface StagingEvents {
  /** The player has ended their turn. It is called before the move is sent. */
  onTurnEnd: () => void;
  /** The server has a newer position, which the match's stream should now report. */
  onOutdated: () => void;
}

export const stagedKey = (matchId: string) => `staged.${matchId}`;

export function decisionOf({ position, ...view }: View): Decision {
  if (!position) throw new Error("the view has no position");
  return { ...view, position };
}

/** Says why decisions were skipped automatically, and why the present one's effect cannot be used. */
function skipsText(skipped: Decision[], { skipReason }: Decision): string {
  const words = t().game.notes;
  const sentences = skipped.map(({ position, skipReason }) =>
    words.skipped(
      capitalised(sourceName(position.turn?.effect?.source)),
      skipReason ? reasonText(skipReason) : words.nothingToChoose,
    ),
  );
  return [...new Set(sentences), ...(skipReason ? [reasonText(skipReason)] : [])].join(" ");
}

/**
 * Staging holds the moves that a player has made from one stored position and not sent yet. Tabs share them, and in a
 * slow game so do devices.
 */
export class Staging {
  readonly stage;
  readonly busy = signal(false);
  /** Whether the moves have been confirmed, and can no longer be undone. */
  readonly sending = signal(false);
  readonly undoable = signal(false);
  readonly note = signal<Note | undefined>(undefined);
  private groups: Groups = [[]];
  /** The groups of the stage in view. */
  private accepted: Groups = [[]];
  private readonly previews = new Map<string, Stage>();
  private work = new AbortController();
  private readonly draft?: DraftSync;

  constructor(
    readonly base: View,
    private readonly events: StagingEvents,
  ) {
    const start: Stage = { decision: decisionOf(base), steps: [] };
    this.stage = signal(start);
    this.previews.set("", start);
    addEventListener("storage", this.followOtherTabs);
    this.show(this.recalled());
    if (keepsDrafts(base)) this.draft = new DraftSync(base, { read: () => this.groups, write: this.followOtherDevice });
  }

  get moves(): string[] {
    return this.groups.flat();
  }

  /** Stages a move, or sends the turn if the move must be the last of a Play. */
  make(move: string): void {
    if (this.busy.value) return;
    const { decision } = this.stage.value;
    const last = decision.turnEndingMoves.includes(move);
    // After following a Spy (rule 7.2), the same player's own turn may come next.
    const movesAgain = outlookOf(decision, move).some(
      ({ code, seat }) => code === HappeningCode.TURN_BEGAN && seat === this.base.yourSeat,
    );
    batch(() => {
      if (last && !movesAgain) this.events.onTurnEnd();
      if (last || decision.revealingMoves.includes(move)) this.send([...this.moves, move]);
      else this.change([...this.groups, [move]]);
    });
  }

  undo(): void {
    if (this.undoable.value) this.change(this.groups.slice(0, -1));
  }

  restart(): void {
    if (this.undoable.value) this.change([[]]);
  }

  /** Shows the server's reason against a move. */
  explain(move: string): void {
    const { signal: cancelled } = this.work;
    matches.preview({ ...this.request(this.accepted.flat()), whyNot: [move] }).then(
      ({ refusals: [refusal] }) => refusal && !cancelled.aborted && (this.note.value = () => reasonText(refusal)),
      (error: unknown) => (this.note.value = () => errorText(error)),
    );
  }

  stop(): void {
    this.work.abort();
    this.draft?.stop();
    removeEventListener("storage", this.followOtherTabs);
  }

  private readonly followOtherTabs = ({ key, newValue }: StorageEvent) => {
    if (newValue && !this.sending.value && key?.endsWith(stagedKey(this.base.matchId))) this.show(this.recalled());
  };

  private readonly followOtherDevice = (groups: Groups) => {
    if (this.sending.value) return;
    this.keep(groups);
    this.show(groups);
  };

  private recalled(): Groups {
    const [seq, ...lines] = recall(stagedKey(this.base.matchId))?.split("\n") ?? [];
    return seq === String(this.base.seq) ? lines.map((line) => line.split(",").filter(Boolean)) : [[]];
  }

  private keep(groups: Groups): void {
    remember(stagedKey(this.base.matchId), [this.base.seq, ...groups].join("\n"));
  }

  private change(groups: Groups): void {
    this.keep(groups);
    this.draft?.changed();
    this.show(groups);
  }

  /** Previews the moves, and passes over each decision after them whose only move is "skip". */
  private show(wanted: Groups): void {
    const groups = wanted.map((group) => [...group]);
    this.groups = groups;
    this.undoable.value = groups.length > 1;
    this.run(async (retrying) => {
      const skipped: Decision[] = [];
      let stage = await retrying(() => this.preview(groups.flat()));
      while (stage.decision.legalMoves.join() === "skip") {
        skipped.push(stage.decision);
        groups.at(-1)?.push("skip");
        stage = await retrying(() => this.preview(groups.flat()));
      }
      this.accepted = groups;
      batch(() => {
        this.stage.value = stage;
        this.busy.value = false;
        this.note.value = () => skipsText(skipped, stage.decision);
      });
    });
  }

  private send(moves: string[]): void {
    this.draft?.discard();
    this.sending.value = true;
    this.note.value = undefined;
    this.undoable.value = false;
    this.run(async (retrying) => {
      await retrying(() => matches.play(this.request(moves)));
      this.events.onOutdated();
    });
  }

  /** Runs a task, and cancels the one before it. */
  private run(task: (retrying: Retrying) => Promise<void>): void {
    this.work.abort();
    this.work = new AbortController();
    const { signal: cancelled } = this.work;
    const onWait = () => (this.note.value = () => t().game.notes.waitingForServer);
    this.busy.value = true;
    task((call) => retryWhileUnreachable(call, cancelled, onWait)).catch(
      (error: unknown) => cancelled.aborted || this.fail(error),
    );
  }

  /** Goes back to the stage in view, and says what went wrong. */
  private fail(error: unknown): void {
    if (codeOf(error) === Code.Aborted) {
      this.events.onOutdated();
      return;
    }
    this.groups = this.accepted;
    this.keep(this.groups);
    batch(() => {
      this.sending.value = false;
      this.undoable.value = this.groups.length > 1;
      this.busy.value = false;
      this.note.value = () => errorText(error);
    });
  }

  private request(moves: string[]) {
    const { matchId, seq, yourSeat } = this.base;
    return { matchId, seq, moves, seat: yourSeat };
  }

  private async preview(moves: string[]): Promise<Stage> {
    const known = this.previews.get(moves.join());
    if (known) return known;
    const { view = this.base, steps } = await matches.preview({ ...this.request(moves), describeMoves: true });
    const stage = { decision: decisionOf(view), steps };
    this.previews.set(moves.join(), stage);
    return stage;
  }
}

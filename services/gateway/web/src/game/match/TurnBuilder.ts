import { Code } from "@connectrpc/connect";
import { batch, signal } from "@preact/signals";
import { matches } from "../../api/clients";
import { codeOf, errorText } from "../../api/errors";
import type { MoveStep, View } from "../../gen/otys/rules/v1/view_pb";
import { t } from "../../i18n";
import { freeGainOf } from "../play/freeGain";
import type { Decision } from "../play/useChoice";
import { reasonText } from "../words/moves";
import { capitalised, sourceName } from "../words/tiles";
import type { Groups } from "./DraftSync";
import { retryWhileUnreachable } from "./retry";
import { freeGains } from "./settings";

interface Stage {
  decision: Decision;
  steps: MoveStep[];
}

/** A function, so that the text is in the language of the moment when it is drawn. */
type Note = () => string;

type Retrying = <T>(call: () => Promise<T>) => Promise<T>;

interface Showing {
  /** Lets free gains be taken, and hears of it. An undo has none, so that a gain can still be skipped. */
  onGains?: (groups: Groups) => void;
  note?: Note;
}

export function decisionOf({ position, ...view }: View): Decision {
  if (!position) throw new Error("the view has no position");
  return { ...view, position };
}

const mustSkip = ({ legalMoves }: Decision) => legalMoves.join() === "skip";

/** Whether a move can be neither undone nor followed by another in the same Play. */
export const isFinal = (move: string, { turnEndingMoves, revealingMoves }: Decision) =>
  turnEndingMoves.includes(move) || revealingMoves.includes(move);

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

/** TurnBuilder holds moves that are made from one stored position and can be undone, and has the server preview them. */
export abstract class TurnBuilder {
  readonly stage;
  readonly busy = signal(false);
  readonly undoable = signal(false);
  readonly note = signal<Note | undefined>(undefined);
  protected groups: Groups = [[]];
  /** The groups of the stage in view. */
  private accepted: Groups = [[]];
  private readonly previews = new Map<string, Stage>();
  private work = new AbortController();

  constructor(readonly base: View) {
    const start: Stage = { decision: decisionOf(base), steps: [] };
    this.stage = signal(start);
    if (!this.ahead) this.previews.set("", start);
  }

  get moves(): string[] {
    return this.groups.flat();
  }

  /** Whether the turn is not the player's yet. */
  private get ahead(): boolean {
    return this.base.legalMoves.length === 0;
  }

  abstract make(move: string): void;

  undo(): void {
    if (this.undoable.value) this.change(this.groups.slice(0, -1));
  }

  restart(): void {
    if (this.undoable.value) this.change([[]]);
  }

  /** Makes the moves that were tried in an earlier position, as far as they are legal in this one. */
  follow(line: string[]): void {
    this.run(async (retrying) => {
      const groups: Groups = [[]];
      for (const move of line) {
        const { decision } = await retrying(() => this.preview(groups.flat()));
        if (!decision.legalMoves.includes(move) || isFinal(move, decision)) break;
        if (mustSkip(decision)) groups.at(-1)?.push(move);
        else groups.push([move]);
      }
      this.change(groups, { note: groups.flat().length < line.length ? () => t().trial.cutShort : undefined });
    });
  }

  /** Shows the server's reason against a move. */
  explain(move: string): void {
    const { signal: cancelled } = this.work;
    matches.preview({ ...this.request(this.accepted.flat()), ahead: this.ahead, whyNot: [move] }).then(
      ({ refusals: [refusal] }) => refusal && !cancelled.aborted && (this.note.value = () => reasonText(refusal)),
      (error: unknown) => (this.note.value = () => errorText(error)),
    );
  }

  stop(): void {
    this.work.abort();
  }

  /** The player has changed the moves. */
  protected abstract changed(groups: Groups): void;

  /** The server has a newer position. */
  protected abstract outdated(): void;

  protected add(move: string): void {
    this.change([...this.groups, [move]], { onGains: (groups) => this.changed(groups) });
  }

  /** Previews the moves, and passes over each decision after them that needs no touch. */
  protected show(wanted: Groups, { onGains, note }: Showing = {}): void {
    const groups = wanted.map((group) => [...group]);
    this.groups = groups;
    this.undoable.value = groups.length > 1;
    this.run(async (retrying) => {
      const skipped: Decision[] = [];
      for (;;) {
        const stage = await retrying(() => this.preview(groups.flat()));
        const gain = onGains && freeGains.value === "take" && freeGainOf(stage.decision);
        if (gain) groups.push([gain]);
        else if (mustSkip(stage.decision)) {
          skipped.push(stage.decision);
          groups.at(-1)?.push("skip");
        } else {
          if (groups.length > wanted.length) onGains?.(groups);
          this.accept(stage, note ?? (() => skipsText(skipped, stage.decision)));
          return;
        }
      }
    });
  }

  /** Runs a task, and cancels the one before it. */
  protected run(task: (retrying: Retrying) => Promise<void>): void {
    this.work.abort();
    this.work = new AbortController();
    const { signal: cancelled } = this.work;
    const onWait = () => (this.note.value = () => t().game.notes.waitingForServer);
    this.busy.value = true;
    task((call) => retryWhileUnreachable(call, cancelled, onWait)).catch((error: unknown) => {
      if (cancelled.aborted) return;
      if (codeOf(error) === Code.Aborted) this.outdated();
      else batch(() => this.fail(error));
    });
  }

  /** Goes back to the stage in view, and says what went wrong. */
  protected fail(error: unknown): void {
    this.groups = this.accepted;
    this.accept(this.stage.value, () => errorText(error));
  }

  protected request(moves: string[]) {
    const { matchId, seq, yourSeat } = this.base;
    return { matchId, seq, moves, seat: yourSeat };
  }

  private change(groups: Groups, showing?: Showing): void {
    this.changed(groups);
    this.show(groups, showing);
  }

  private accept(stage: Stage, note: Note): void {
    this.accepted = this.groups;
    batch(() => {
      this.stage.value = stage;
      this.undoable.value = this.groups.length > 1;
      this.busy.value = false;
      this.note.value = note;
    });
  }

  private async preview(moves: string[]): Promise<Stage> {
    const known = this.previews.get(moves.join());
    if (known) return known;
    const request = { ...this.request(moves), ahead: this.ahead, describeMoves: true };
    const { view = this.base, steps } = await matches.preview(request);
    const stage = { decision: decisionOf(view), steps };
    this.previews.set(moves.join(), stage);
    return stage;
  }
}

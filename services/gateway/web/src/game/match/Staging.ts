import { Code } from "@connectrpc/connect";
import { batch, signal } from "@preact/signals";
import { matches } from "../../api/clients";
import { codeOf, errorText } from "../../api/errors";
import type { Refusal } from "../../gen/otys/rules/v1/match_service_pb";
import type { MoveStep, View } from "../../gen/otys/rules/v1/view_pb";
import { t } from "../../i18n";
import { recall, remember } from "../../storage";
import { endsTurn, typicalMove, verbOf } from "../play/paths";
import type { Decision } from "../play/useChoice";
import { reasonText } from "../words/moves";
import { capitalised, sourceName } from "../words/tiles";
import { persist } from "./persist";

/** The staged moves in the groups that undo drops: a player's move with the skips that passed after it. */
type Groups = string[][];

interface Stage {
  decision: Decision;
  steps: MoveStep[];
}

/** A note is made when it is shown, so that it follows the language. */
type Note = () => string;

type Persist = <T>(call: () => Promise<T>) => Promise<T>;

export const stagedKey = (matchId: string) => `staged.${matchId}`;

export function decisionOf({ position, legalMoves, revealingMoves, outlooks }: View): Decision {
  if (!position) throw new Error("the view has no position");
  return { position, legalMoves, revealingMoves, outlooks };
}

/** Staging holds the moves that a player has made from one stored position and not sent yet. Tabs share them. */
export class Staging {
  readonly stage;
  readonly busy = signal(false);
  readonly undoable = signal(false);
  readonly note = signal<Note | undefined>(undefined);
  private groups: Groups = [[]];
  /** The groups of the stage in view. */
  private accepted: Groups = [[]];
  private readonly previews = new Map<string, Stage>();
  private work = new AbortController();
  private sending = false;

  /** onOver is called once the position is known to be over, which the match's stream should then report. */
  constructor(
    readonly base: View,
    private readonly onOver: () => void,
  ) {
    const start: Stage = { decision: decisionOf(base), steps: [] };
    this.stage = signal(start);
    this.previews.set("", start);
    addEventListener("storage", this.followOtherTabs);
    this.show(this.recalled());
  }

  get moves(): string[] {
    return this.groups.flat();
  }

  /** Stages a move, or sends the turn if the move must be the last of a Play. */
  make(move: string): void {
    if (this.busy.value) return;
    if (endsTurn(move) || this.stage.value.decision.revealingMoves.includes(move)) this.send([...this.moves, move]);
    else this.change([...this.groups, [move]]);
  }

  undo(): void {
    if (this.undoable.value) this.change(this.groups.slice(0, -1));
  }

  restart(): void {
    if (this.undoable.value) this.change([[]]);
  }

  /** Shows the server's reason against a move. */
  explain(move: string): void {
    const { signal: abandoned } = this.work;
    this.refusalOf(move, this.accepted.flat()).then(
      (refusal) => refusal && !abandoned.aborted && (this.note.value = () => reasonText(refusal)),
      (error: unknown) => (this.note.value = () => errorText(error)),
    );
  }

  stop(): void {
    this.work.abort();
    removeEventListener("storage", this.followOtherTabs);
  }

  private readonly followOtherTabs = ({ key, newValue }: StorageEvent) => {
    if (newValue && !this.sending && key?.endsWith(stagedKey(this.base.matchId))) this.show(this.recalled());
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
    this.show(groups);
  }

  /** Previews the moves, and passes over each decision after them whose only move is "skip". */
  private show(wanted: Groups): void {
    const groups = wanted.map((group) => [...group]);
    this.groups = groups;
    this.undoable.value = groups.length > 1;
    this.run(async (patiently) => {
      const skipped: Note[] = [];
      let stage = await patiently(() => this.preview(groups.flat()));
      while (stage.decision.legalMoves.join() === "skip") {
        const { decision } = stage;
        skipped.push(await patiently(() => this.whySkipped(decision, groups.flat())));
        groups.at(-1)?.push("skip");
        stage = await patiently(() => this.preview(groups.flat()));
      }
      this.accepted = groups;
      batch(() => {
        this.stage.value = stage;
        this.busy.value = false;
        this.note.value = () => [...new Set(skipped.map((note) => note()))].join(" ");
      });
      // An effect that cannot be used waits, if a contract could still be fulfilled first.
      const { position, legalMoves } = stage.decision;
      const unusable =
        legalMoves.includes("skip") && legalMoves.every((move) => move === "skip" || verbOf(move) === "fulfil");
      const typical = unusable && typicalMove(position);
      if (typical) this.explain(typical);
    });
  }

  private send(moves: string[]): void {
    this.sending = true;
    this.undoable.value = false;
    this.run(async (patiently) => {
      await patiently(() => matches.play(this.request(moves)));
      this.onOver();
    });
  }

  /** Runs one piece of work in place of any other. */
  private run(task: (patiently: Persist) => Promise<void>): void {
    this.work.abort();
    this.work = new AbortController();
    const { signal: abandoned } = this.work;
    const onWait = () => (this.note.value = () => t().game.notes.waitingForServer);
    this.busy.value = true;
    task((call) => persist(call, abandoned, onWait)).catch((error: unknown) => abandoned.aborted || this.fail(error));
  }

  /** Goes back to the stage in view, and says what went wrong. */
  private fail(error: unknown): void {
    if (codeOf(error) === Code.Aborted) {
      this.onOver();
      return;
    }
    this.groups = this.accepted;
    this.keep(this.groups);
    this.sending = false;
    batch(() => {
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

  private async refusalOf(move: string, moves: string[]): Promise<Refusal | undefined> {
    return (await matches.preview({ ...this.request(moves), whyNot: [move] })).refusals[0];
  }

  private async whySkipped({ position }: Decision, moves: string[]): Promise<Note> {
    const move = typicalMove(position);
    const refusal = move ? await this.refusalOf(move, moves) : undefined;
    return () => {
      const words = t().game.notes;
      const tile = capitalised(sourceName(position.turn?.effect?.source));
      return words.skipped(tile, refusal ? reasonText(refusal) : words.nothingToChoose);
    };
  }
}

import { notebook } from "../../api/clients";
import { isBusy, isUnreachable } from "../../api/errors";
import { online } from "../../api/socket";
import { AccountKind } from "../../gen/otys/rules/v1/match_pb";
import type { View } from "../../gen/otys/rules/v1/view_pb";
import { recall, remember } from "../../storage";

/** The staged moves in undo steps: each is a player's move with the automatic skips after it. */
export type Groups = string[][];

const saveAfterMs = 1500;
const retryMs = 10_000;

/** Has the seq of a draft that this browser has changed, and that the server does not have yet. */
export const unsentKey = (matchId: string) => `unsent.${matchId}`;

/** Whether the server keeps drafts for a match: it has a slow clock, or none and two or more people. */
export function keepsDrafts({ info }: View): boolean {
  const clock = info?.options?.timeControl;
  if (clock) return clock.turnSeconds > 0;
  const people = info?.players.filter(({ kind }) => kind !== AccountKind.BOT && kind !== AccountKind.HOUSE_BOT);
  return new Set(people?.map(({ accountId }) => accountId)).size > 1;
}

interface Local {
  /** The draft that this browser has. */
  read: () => Groups;
  /** Replaces it by another device's. */
  write: (groups: Groups) => void;
}

/**
 * DraftSync shares the staged moves of one position among a player's devices. A change made here goes to the server.
 * Without one, the server's draft is taken over whenever the player comes back to the page.
 */
export class DraftSync {
  private changes = 0;
  /** The calls go one after another, so that an older draft never overtakes a newer one. */
  private work = Promise.resolve();
  private timer?: number;
  private readonly listening = new AbortController();
  private readonly unsubscribe: () => void;

  constructor(
    private readonly base: View,
    private readonly local: Local,
  ) {
    const { signal } = this.listening;
    addEventListener("focus", this.sync, { signal });
    document.addEventListener("visibilitychange", this.sync, { signal });
    // This also runs at once.
    this.unsubscribe = online.subscribe((connected) => connected && this.sync());
  }

  changed(): void {
    this.changes++;
    remember(unsentKey(this.base.matchId), String(this.base.seq));
    this.syncAfter(saveAfterMs);
  }

  /** Drops a change that has not been sent, since the turn itself is on its way. */
  discard(): void {
    clearTimeout(this.timer);
    remember(unsentKey(this.base.matchId), undefined);
  }

  stop(): void {
    this.listening.abort();
    this.unsubscribe();
    this.sync();
  }

  private get stopped(): boolean {
    return this.listening.signal.aborted;
  }

  private get unsent(): boolean {
    return recall(unsentKey(this.base.matchId)) === String(this.base.seq);
  }

  private syncAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(this.sync, ms);
  }

  private readonly sync = () => {
    clearTimeout(this.timer);
    this.work = this.work
      .then(() => (this.unsent ? this.save() : this.load()))
      .catch((error: unknown) => {
        // A refusal means that the match has moved on, which its stream will report.
        if (!this.stopped && (isUnreachable(error) || isBusy(error))) this.syncAfter(retryMs);
      });
  };

  private async save(): Promise<void> {
    const { matchId, seq } = this.base;
    const changes = this.changes;
    await notebook.saveDraft({ draft: { matchId, seq, steps: this.local.read().map((moves) => ({ moves })) } });
    if (changes === this.changes && this.unsent) remember(unsentKey(matchId), undefined);
  }

  private async load(): Promise<void> {
    if (this.stopped || document.hidden) return;
    const changes = this.changes;
    const { draft } = await notebook.getDraft({ matchId: this.base.matchId });
    if (draft?.seq === this.base.seq && changes === this.changes) this.adopt(draft.steps.map(({ moves }) => moves));
  }

  private adopt(steps: Groups): void {
    // The first group cannot be undone, so it may hold only automatic skips.
    const groups = steps[0]?.every((move) => move === "skip") ? steps : [[], ...steps];
    if (!this.stopped && !this.unsent && groups.join(";") !== this.local.read().join(";")) this.local.write(groups);
  }
}

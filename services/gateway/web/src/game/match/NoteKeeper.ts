import { batch, signal } from "@preact/signals";
import { notebook } from "../../api/clients";
import { isBusy, isUnreachable, refusalOf } from "../../api/errors";
import { me } from "../../api/session";
import { recall, remember } from "../../storage";

const saveAfterMs = 1000;
const retryMs = 5000;

/**
 * NoteKeeper saves the notes on one match as they are typed. It makes no call until they are opened, unless an
 * earlier visit left text that the server does not have.
 */
export class NoteKeeper {
  /** What the player has typed; undefined until it is loaded. */
  readonly text = signal<string | undefined>(undefined);
  /** What the server had when it was last heard. */
  readonly stored = signal<string | undefined>(undefined);
  /** Another device's text, until the player has chosen between it and this one. */
  readonly rival = signal<string | undefined>(undefined);
  readonly error = signal<unknown>(undefined);
  /** Texts that were sent without an answer. Finding one of them on the server is no conflict. */
  private readonly unanswered = new Set<string>();
  /** The calls go one after another, so that each starts from the text that the last one left. */
  private work = Promise.resolve();
  private timer?: number;
  private stopped = false;

  private readonly ownerId = me.peek()?.id;
  private readonly storageKey: string;

  constructor(private readonly matchId: string) {
    this.storageKey = `note.${this.ownerId ?? ""}.${matchId}`;
    const kept = recall(this.storageKey);
    if (kept === undefined) return;
    [this.stored.value, this.text.value] = JSON.parse(kept) as [string, string];
    this.flush();
  }

  get unsaved(): boolean {
    return this.text.value !== this.stored.value;
  }

  /** Saves what was typed, or else fetches what another device may have written. */
  sync(): void {
    this.enqueue(() => (this.unsaved ? this.save() : this.load()));
  }

  edit(text: string): void {
    this.text.value = text;
    this.keepUnsaved();
    this.flushAfter(saveAfterMs);
  }

  /** Ends a conflict with the text that the player has chosen. */
  settle(text: string): void {
    batch(() => {
      this.stored.value = this.rival.value;
      this.rival.value = undefined;
      this.text.value = text;
    });
    this.keepUnsaved();
    this.flush();
  }

  flush(): void {
    this.enqueue(() => this.save());
  }

  stop(): void {
    this.stopped = true;
    this.flush();
  }

  /** Lets what was typed outlast a reload or a closed tab. */
  private keepUnsaved(): void {
    remember(this.storageKey, this.unsaved ? JSON.stringify([this.stored.value, this.text.value]) : undefined);
  }

  private flushAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.flush(), ms);
  }

  private enqueue(task: () => Promise<void>): void {
    clearTimeout(this.timer);
    this.work = this.work.then(task).then(
      () => void (this.error.value = undefined),
      (error: unknown) => {
        this.error.value = error;
        if (this.unsaved && !this.stopped && (isUnreachable(error) || isBusy(error))) this.flushAfter(retryMs);
      },
    );
  }

  private async fetch(): Promise<string> {
    return (await notebook.getNote({ matchId: this.matchId })).note?.text ?? "";
  }

  private async load(): Promise<void> {
    const text = await this.fetch();
    if (!this.unsaved) batch(() => (this.text.value = this.stored.value = text));
  }

  private async save(): Promise<void> {
    const text = this.text.value;
    if (text === undefined || !this.unsaved || this.rival.value !== undefined) return;
    // After a switch of accounts, the call would write in somebody else's notes.
    if (me.value?.id !== this.ownerId) return;
    this.unanswered.add(text);
    try {
      await notebook.saveNote({ note: { matchId: this.matchId, text }, previousText: this.stored.value });
    } catch (error) {
      if (refusalOf(error)?.reason !== "NOTE_CHANGED") throw error;
      const found = await this.fetch();
      if (!this.unanswered.delete(found)) {
        this.rival.value = found;
        return;
      }
      this.stored.value = found;
      return this.save();
    }
    this.unanswered.clear();
    this.stored.value = text;
    this.keepUnsaved();
  }
}

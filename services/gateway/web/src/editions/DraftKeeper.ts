import { clone, create, fromJson, toJson, type JsonValue } from "@bufbuild/protobuf";
import { batch, signal, type Signal } from "@preact/signals";
import { isBusy, isUnreachable, refusalOf } from "../api/errors";
import { EditionSchema, type Edition } from "../gen/otys/rules/v1/edition_pb";
import type { EditionProblem } from "../gen/otys/rules/v1/edition_service_pb";
import { SaveOwnEditionRequestSchema, type OwnEdition } from "../gen/otys/rules/v1/own_edition_service_pb";
import { recall, remember } from "../storage";
import { ownEditions } from "./client";

/** What the owner edits. */
export interface Work {
  draft: Edition;
  confirmed: string[];
}

const pauseMs = 400;
const retryMs = 3000;

const workOf = ({ draft, confirmed }: { draft?: Edition; confirmed: string[] }): Work => ({
  draft: draft ?? create(EditionSchema),
  confirmed,
});

function required(edition: OwnEdition | undefined): OwnEdition {
  if (!edition) throw new Error("the reply has no edition");
  return edition;
}

/** Saves an edition's draft as it changes. What the server does not have yet waits in this browser. */
export class DraftKeeper {
  readonly work: Signal<Work>;
  /** The edition as the server last gave it, with its problems. */
  readonly stored: Signal<OwnEdition>;
  readonly unsaved = signal(false);
  /** Why the last save failed. */
  readonly failure = signal<unknown>();

  /** The version that the work starts from. */
  private version: bigint;
  /** A save that may have arrived. It is sent again before anything newer, which would else look like a conflict. */
  private unanswered?: Work;
  private saving?: Promise<void>;
  private timer?: number;

  constructor(stored: OwnEdition) {
    this.stored = signal(stored);
    this.work = signal(workOf(stored));
    this.version = stored.version;
    this.recallWork();
  }

  get conflicts(): boolean {
    return refusalOf(this.failure.value)?.reason === "EDITION_CHANGED";
  }

  edit(change: (draft: Edition) => void, confirmed = this.work.value.confirmed): void {
    const draft = clone(EditionSchema, this.work.value.draft);
    change(draft);
    batch(() => {
      this.work.value = { draft, confirmed };
      this.unsaved.value = true;
    });
    this.rememberWork();
    this.saveIn(pauseMs);
  }

  setConfirmed(confirmed: string[]): void {
    this.edit(() => undefined, confirmed);
  }

  /** Takes over what the server has now, unless that would lose work. */
  learn(stored: OwnEdition): void {
    if (this.unsaved.value || stored.version < this.version) return;
    if (stored.version === this.version) this.stored.value = stored;
    else this.startFrom(stored);
    // After a ban, an edition can be played again once it is saved.
    if (!stored.playName && stored.problems.length === 0) this.setConfirmed(stored.confirmed);
  }

  /** Waits until the server has all the work, and returns the edition as it then is. */
  async save(): Promise<OwnEdition> {
    await (this.saving ??= this.sendAll().finally(() => (this.saving = undefined)));
    return this.stored.value;
  }

  /** Ends a conflict with the changes of another device or tab. */
  async resolve(keep: "mine" | "theirs"): Promise<void> {
    const theirs = required((await ownEditions.getOwnEdition({ id: this.stored.value.id })).edition);
    if (keep === "theirs") this.startFrom(theirs);
    else this.version = theirs.version;
    await this.save();
  }

  /** Replaces the draft, with nothing confirmed. It returns the problems of a file that cannot be a draft. */
  async replace(file: Uint8Array): Promise<EditionProblem[]> {
    const { id } = await this.save();
    const { edition, fileProblems } = await ownEditions.saveOwnEdition({ id, version: this.version, file });
    if (edition) this.startFrom(edition);
    return fileProblems;
  }

  /** Drops what is not saved, for an edition that is deleted. */
  forget(): void {
    this.startFrom(this.stored.value);
  }

  private startFrom(stored: OwnEdition): void {
    this.version = stored.version;
    this.unanswered = undefined;
    batch(() => {
      this.stored.value = stored;
      this.work.value = workOf(stored);
      this.unsaved.value = false;
      this.failure.value = undefined;
    });
    this.rememberWork();
  }

  private saveIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.save().catch(() => undefined), ms);
  }

  private async sendAll(): Promise<void> {
    try {
      while (this.unsaved.value) await this.send((this.unanswered ??= this.work.value));
    } catch (error) {
      this.failure.value = error;
      if (isUnreachable(error) || isBusy(error)) this.saveIn(retryMs);
      else this.unanswered = undefined;
      throw error;
    }
  }

  private async send(work: Work): Promise<void> {
    this.rememberWork();
    const reply = await ownEditions.saveOwnEdition({ id: this.stored.value.id, version: this.version, ...work });
    const stored = required(reply.edition);
    this.version = stored.version;
    this.unanswered = undefined;
    batch(() => {
      this.stored.value = stored;
      this.unsaved.value = work !== this.work.value;
      this.failure.value = undefined;
    });
    this.rememberWork();
  }

  private get storageKey(): string {
    return `edition.${this.stored.value.id}`;
  }

  private rememberWork(): void {
    const waiting = [...(this.unanswered ? [this.unanswered] : []), this.work.value];
    const asJson = (work: Work) =>
      toJson(SaveOwnEditionRequestSchema, create(SaveOwnEditionRequestSchema, { ...work, version: this.version }));
    remember(this.storageKey, this.unsaved.value ? JSON.stringify(waiting.map(asJson)) : undefined);
  }

  private recallWork(): void {
    const waiting = (JSON.parse(recall(this.storageKey) ?? "[]") as JsonValue[]).map((json) =>
      fromJson(SaveOwnEditionRequestSchema, json, { ignoreUnknownFields: true }),
    );
    const latest = waiting.pop();
    if (!latest) return;
    this.version = latest.version;
    this.unanswered = waiting[0] && workOf(waiting[0]);
    this.work.value = workOf(latest);
    this.unsaved.value = true;
    this.saveIn(0);
  }
}

const keepers = new Map<string, DraftKeeper>();

/** An edition has one keeper, which goes on saving after its page is left. */
export function keeperOf(stored: OwnEdition): DraftKeeper {
  const keeper = keepers.get(stored.id) ?? new DraftKeeper(stored);
  keepers.set(stored.id, keeper);
  keeper.learn(stored);
  return keeper;
}

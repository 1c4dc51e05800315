import { Code, type ConnectError } from "@connectrpc/connect";
import { batch, signal } from "@preact/signals";
import { refreshSession } from "../../api/session";
import { reconnect } from "../../api/socket";
import { watch } from "../../api/stream";
import { MatchService, type WatchMatchResponse } from "../../gen/otys/rules/v1/match_service_pb";
import { EntryKind, type Entry, type View } from "../../gen/otys/rules/v1/view_pb";
import { isCourtesy } from "../../slow/entries";
import { recall, remember } from "../../storage";
import { firstSealOf, type FirstSeal } from "../end/firstSeal";
import { unsentKey } from "./DraftSync";
import { Playback, type Frame } from "./Playback";
import { stagedKey, Staging, type StagingEvents } from "./Staging";
import { awaitsTurn, Trial, triedKey } from "./Trial";

// The connection is replaced if the stream has not reported a stored move within this time.
const streamTimeoutMs = 3000;

function framesOf(entries: Entry[]): Frame[] {
  return entries.flatMap(({ seq, steps }) =>
    steps.flatMap(({ position, seat, happenings, endsTurn }, index) =>
      position ? [{ position, seat, happenings, endsTurn, seq: seq + index + 1 }] : [],
    ),
  );
}

/** The seats that the viewer's account holds: several when people share a screen, none for a spectator. */
export function ownSeats({ info, yourSeat }: View): number[] {
  const players = info?.players ?? [];
  const owner = players[yourSeat - 1]?.accountId;
  return players.flatMap(({ accountId }, index) => (accountId === owner ? [index + 1] : []));
}

/** Session follows one match. Only its stream changes the view, so updates always come in order. */
export class Session {
  readonly view = signal<View | undefined>(undefined);
  readonly entries = signal<Entry[]>([]);
  readonly staging = signal<Staging | undefined>(undefined);
  /** The turn that the player tries out while waiting. */
  readonly trial = signal<Trial | undefined>(undefined);
  readonly error = signal<unknown>(undefined);
  /** Why the stream was refused, for as long as it waits to be opened again. */
  readonly paused = signal<unknown>(undefined);
  /** On a shared screen, the seat whose player has lifted the cover; 0 between turns. */
  readonly screenHolder = signal(0);
  readonly playback = new Playback();
  /** When the view came, for the clocks. */
  receivedAt = 0;
  firstSeal?: FirstSeal;
  /** Whether the match ended while this page followed it. */
  endedInView = false;
  private readonly stopWatching: () => void;
  private streamTimer?: number;
  private readonly stagingEvents: StagingEvents = {
    onTurnEnd: () => (this.screenHolder.value = 0),
    onOutdated: () => (this.streamTimer = window.setTimeout(reconnect, streamTimeoutMs)),
  };

  constructor(readonly matchId: string) {
    this.stopWatching = watch(MatchService.method.watchMatch, {
      request: () => ({
        matchId,
        afterVersion: this.view.peek()?.version ?? 0,
        describeMoves: true,
        withPositions: true,
      }),
      isUrgent: () => Boolean(this.view.peek()?.yourSeat),
      onMessage: (message) => batch(() => this.receive(message)),
      onWait: (error) => (this.paused.value = error),
      onEnd: (error) => void this.end(error),
    });
  }

  /** Shows again what the others did since a seat's last move. */
  replay(seat: number): void {
    const frames = framesOf(this.entries.value);
    const lastOfOthers = frames.findLastIndex((frame) => frame.seat !== seat);
    const from = frames.findLastIndex((frame, index) => frame.seat === seat && index < lastOfOthers);
    const [first, ...rest] = frames.slice(Math.max(from, 0));
    if (rest.length === 0) return;
    batch(() => {
      this.playback.jumpTo(first);
      this.playback.add(rest, this.clockRuns());
    });
  }

  /** Starts or ends a try of the next turn. The moves that were tried are kept for that turn. */
  tryTurn(wanted: boolean): void {
    const view = this.view.value;
    this.trial.value?.stop();
    this.trial.value = wanted && view && awaitsTurn(view) ? new Trial(view) : undefined;
  }

  /** Whether a seat's time ran out in a turn of its own, and its owner has not moved since. */
  timedOut(seat: number): boolean {
    const ownerId = this.view.value?.info?.players[seat - 1]?.accountId;
    const last = this.entries.value.findLast(
      (entry) => entry.seat === seat && !isCourtesy(entry) && (entry.actorId === ownerId || entry.steps.length === 0),
    );
    return last?.kind === EntryKind.TIME_OUT;
  }

  /** Whether a built-in bot has taken over from an added one since a seat last played. */
  botReplacedSince(seat: number): boolean {
    const last = this.entries.value.findLast(
      (entry) => entry.kind === EntryKind.BOT_REPLACED || (entry.seat === seat && !isCourtesy(entry)),
    );
    return last?.kind === EntryKind.BOT_REPLACED;
  }

  stop(): void {
    this.stopWatching();
    this.playback.stop();
    this.staging.value?.stop();
    this.trial.value?.stop();
    clearTimeout(this.streamTimer);
  }

  /** If the account was signed out or banned, the page starts a new session as a spectator. */
  private async end(error: ConnectError | undefined): Promise<void> {
    if (error && [Code.Unauthenticated, Code.PermissionDenied].includes(error.code))
      await refreshSession().catch(() => undefined);
    this.error.value = error;
  }

  private clockRuns(): boolean {
    const { seats = [], yourSeat = 0, info } = this.view.value ?? {};
    return Boolean(seats[yourSeat - 1]?.clockRunning && info?.options?.timeControl?.bankSeconds);
  }

  private receive({ view, entries }: WatchMatchResponse): void {
    this.paused.value = undefined;
    if (!view?.position) return;
    clearTimeout(this.streamTimer);
    const before = this.view.value;
    this.receivedAt = Date.now();
    this.endedInView ||= Boolean(before && !before.result && view.result);
    this.view.value = view;
    this.entries.value = [...this.entries.value, ...entries];
    this.restage(view);
    const trial = this.trial.value;
    if (trial && (trial.base.seq !== view.seq || !awaitsTurn(view))) this.tryTurn(true);
    const holder = this.screenHolder.value;
    const othersMoved = entries.some(({ seat, steps }) => seat !== holder && steps.length > 0);
    if (othersMoved || view.yourSeat !== holder || view.legalMoves.length === 0) this.screenHolder.value = 0;
    // A stream that resumes with a revoked cookie may come back as a spectator's.
    if (before?.yourSeat && !view.yourSeat && !view.seats[before.yourSeat - 1]?.left)
      refreshSession().catch(() => undefined);
    if (before) this.animate(view, entries);
    else this.begin(view, { position: view.position, seq: view.seq, seat: 0, happenings: [], endsTurn: false });
    remember(`seen.${this.matchId}`, view.yourSeat && !view.result ? String(view.version) : undefined);
  }

  /** A player who comes back is shown the moves that they have missed. */
  private begin(view: View, present: Frame): void {
    const seenVersion = parseInt(recall(`seen.${this.matchId}`) ?? "0");
    this.firstSeal = firstSealOf(view);
    this.playback.jumpTo(present);
    const last = this.entries.value.findLast((entry) => !isCourtesy(entry));
    const missed = last && seenVersion < last.version && last.seat !== view.yourSeat;
    if (view.yourSeat && !view.result && missed) this.replay(view.yourSeat);
  }

  /** The viewer has seen their own moves as they staged them, so only the last of those is shown. */
  private animate(view: View, entries: Entry[]): void {
    const viewer = view.info?.players[view.yourSeat - 1]?.accountId;
    const own = entries.findLastIndex(({ actorId, steps }) => actorId === viewer && steps.length > 0);
    if (own >= 0) this.playback.jumpTo(framesOf(entries.slice(own, own + 1)).at(-1) ?? this.playback.frame.value);
    this.playback.add(framesOf(entries.slice(own + 1)), this.clockRuns());
  }

  private restage(view: View): void {
    const staging = this.staging.value;
    const toMove = view.legalMoves.length > 0;
    if (toMove && staging?.base.seq === view.seq) return;
    // A draft for an earlier position is not worth sending.
    if (staging || !toMove) remember(unsentKey(this.matchId), undefined);
    staging?.stop();
    if (!toMove && (staging || view.result)) remember(stagedKey(this.matchId), undefined);
    const turnWasPlayed = staging && staging.base.position?.turn?.seat === view.yourSeat;
    if (turnWasPlayed || view.result) remember(triedKey(this.matchId), undefined);
    this.staging.value = toMove ? new Staging(view, this.stagingEvents) : undefined;
  }
}

/** Whether the table asked for a rated game, and no bot has been replaced since. */
export function isRated({ info, seats }: View): boolean {
  return Boolean(info?.rated) && !seats.some(({ replaced }) => replaced);
}

import { batch, signal } from "@preact/signals";
import type { Happening } from "../../gen/otys/rules/v1/happening_pb";
import type { Position } from "../../gen/otys/rules/v1/position_pb";
import { moveMs, pace } from "./settings";

/** A position, with the move that led to it. */
export interface Frame {
  position: Position;
  /** The number of moves played. */
  seq: number;
  /** Who moved. */
  seat: number;
  happenings: Happening[];
  endsTurn: boolean;
}

// After a long absence, only the latest moves are played back.
const maxQueuedFrames = 64;

/** Playback shows moves one at a time, at a pace that can be followed. It waits while the page is hidden. */
export class Playback {
  /** The frame in view. */
  readonly frame = signal<Frame | undefined>(undefined);
  /** Whether more frames are queued. */
  readonly playing = signal(false);
  private waiting: Frame[] = [];
  private timer?: number;
  private hurried = false;
  private readonly resume = () => {
    if (this.timer === undefined) this.advance();
  };

  constructor() {
    document.addEventListener("visibilitychange", this.resume);
  }

  /** Queues frames. Hurry when the viewer's clock is running. */
  add(frames: Frame[], hurry = false): void {
    this.waiting = [...this.waiting, ...frames].slice(-maxQueuedFrames);
    this.hurried = hurry;
    this.playing.value = this.waiting.length > 0;
    if (pace.value === "instant") this.skip();
    else this.resume();
  }

  /** Shows a frame at once, and drops the queue. */
  jumpTo(frame: Frame | undefined): void {
    this.waiting = [];
    this.show(frame);
  }

  skip(): void {
    this.jumpTo(this.waiting.at(-1) ?? this.frame.value);
  }

  stop(): void {
    clearTimeout(this.timer);
    document.removeEventListener("visibilitychange", this.resume);
  }

  private advance(): void {
    this.timer = undefined;
    if (!document.hidden && this.waiting.length > 0) this.show(this.waiting.shift());
  }

  private show(frame: Frame | undefined): void {
    clearTimeout(this.timer);
    const ms = moveMs[pace.value];
    this.timer = window.setTimeout(() => this.advance(), this.hurried ? Math.min(ms, moveMs.fast) : ms);
    batch(() => {
      this.frame.value = frame;
      this.playing.value = this.waiting.length > 0;
    });
  }
}

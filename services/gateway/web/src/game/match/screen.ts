// Decides what the board shows. On a shared screen, a hand shows only while its owner has the screen.
import { clone } from "@bufbuild/protobuf";
import { useMemo, useRef } from "preact/hooks";
import { PositionSchema, type Position } from "../../gen/otys/rules/v1/position_pb";
import type { View } from "../../gen/otys/rules/v1/view_pb";
import { ownSeats, type Session } from "./Session";
import { decisionOf } from "./TurnBuilder";

/** The position as a spectator sees it. */
function withoutSecrets(position: Position): Position {
  const bare = clone(PositionSchema, position);
  bare.viewer = 0;
  for (const board of bare.boards) board.hand = [];
  if (bare.turn) bare.turn.drawn = [];
  return bare;
}

/** The move that is being played back, else the tried turn, else the staged one if it may be shown, else the stored position. */
function shownPosition({ playback, staging, trial }: Session, view: View, showStaged: boolean) {
  const frame = playback.frame.value;
  if (playback.playing.value && frame) return { ...frame, staged: [] };
  const tried = trial.value?.stage.value;
  if (tried)
    return {
      position: tried.decision.position,
      seq: view.seq,
      happenings: tried.steps.at(-1)?.happenings ?? [],
      staged: [],
    };
  const stage = showStaged ? staging.value?.stage.value : undefined;
  const { decision, steps } = stage ?? { decision: decisionOf(view), steps: [] };
  const happenings = (steps.at(-1) ?? frame)?.happenings ?? [];
  return { position: decision.position, seq: view.seq, happenings, staged: steps };
}

export function useScreen(session: Session, view: View) {
  const playing = session.playback.playing.value;
  const due = playing ? undefined : session.staging.value;
  const shared = ownSeats(view).length > 1 && (playing || !view.result);
  const seat = shared ? session.screenHolder.value : view.yourSeat;
  const sending = due?.sending.value ?? false;
  // Staged moves are secret too until they are sent: they can fulfil a private contract, and then be undone.
  const shown = shownPosition(session, view, seat === view.yourSeat || sending);
  const hidden = shared && shown.position.viewer !== seat;
  const position = useMemo(() => (hidden ? withoutSecrets(shown.position) : shown.position), [shown.position, hidden]);
  const lastSeat = useRef(view.yourSeat);
  if (seat || !shared) lastSeat.current = seat;
  return {
    ...shown,
    position,
    shared,
    /** The seat of the person who is looking; 0 for a spectator, and on a shared screen between turns. */
    seat,
    /** The seat whose board is drawn large. */
    focus: lastSeat.current,
    /** The turn that the person who is looking may play. */
    staging: seat === view.yourSeat ? due : undefined,
    trial: playing ? undefined : session.trial.value,
    covered: due !== undefined && seat !== view.yourSeat && !sending,
  };
}

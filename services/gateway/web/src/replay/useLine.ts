import { useEffect, useMemo, useRef } from "preact/hooks";
import { HappeningCode } from "../gen/otys/rules/v1/happening_pb";
import { Step, type Position } from "../gen/otys/rules/v1/position_pb";
import type { MoveStep } from "../gen/otys/rules/v1/view_pb";
import type { Decision } from "../game/play/useChoice";
import { analysis, useAnswer } from "./calls";
import type { Cursor } from "./cursor";
import { positionAt, type Game } from "./game";

const browsingDelayMs = 150;

const reveals = [HappeningCode.DREW, HappeningCode.EXPLORED, HappeningCode.CONTRACT_REFILLED];

/** Whether a move ends its turn or turns up something hidden. The bot judges moves up to such a one. */
export function closesChoice(step: MoveStep | undefined): boolean {
  return step !== undefined && (step.endsTurn || step.happenings.some(({ code }) => reveals.includes(code)));
}

/** The cursor's place as the analysis calls take it, and the key of their answers. */
export function lineAt({ named }: Game, { seq, moves }: Cursor) {
  return { line: { game: named, seq, moves }, key: [seq, ...moves].join() };
}

export interface Line {
  /** The moves that were tried, as far as the server has played them. */
  steps: MoveStep[];
  position: Position;
  /** Undefined unless a move can be made on the board. */
  decision?: Decision;
  /** Whether the board lags behind the cursor. */
  busy: boolean;
  error?: unknown;
}

/** Has the server play the cursor's line, and say what can follow it. */
export function useLine(game: Game, cursor: Cursor): Line {
  const { seq, moves, trying, exercise } = cursor;
  const { turn } = positionAt(game, seq);
  // A turn of the seat in view can be tried with no more ado than touching the board.
  const inviting = !cursor.playing && turn?.step === Step.KEY && turn.seat === cursor.seat;
  const { line, key } = lineAt(game, cursor);
  const { data, error } = useAnswer(
    trying || inviting ? key : undefined,
    (signal) => analysis.getLine({ line }, { signal }),
    trying ? 0 : browsingDelayMs,
  );

  const last = useRef({ seq, steps: [] as MoveStep[] });
  if (data) last.current = { seq, steps: data.steps };
  const known = last.current.seq === seq ? last.current.steps : [];
  const firstUnknown = known.findIndex(({ move }, index) => move !== moves[index]);
  const steps = firstUnknown < 0 ? known : known.slice(0, firstUnknown);

  const view = data?.view;
  const settled = exercise !== undefined && (exercise.shown !== undefined || closesChoice(steps.at(-1)));
  const forced = trying && !settled && moves.length > 0 && cursor.atLineEnd && view?.legalMoves.join() === "skip";
  useEffect(() => {
    if (forced) cursor.play(["skip"]);
  }, [forced, key]);
  // Any move can be stepped back here, so none needs a warning.
  const decision = useMemo(
    () =>
      view?.position && view.legalMoves.length > 0
        ? { ...view, position: view.position, revealingMoves: [] }
        : undefined,
    [view],
  );
  return {
    steps,
    position: view?.position ?? steps.at(-1)?.position ?? positionAt(game, seq),
    decision: settled || forced ? undefined : decision,
    busy: trying && !error && (!data || forced),
    error: trying ? error : undefined,
  };
}

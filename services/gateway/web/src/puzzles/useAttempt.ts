import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isUnreachable } from "../api/errors";
import { useAction } from "../api/hooks";
import { ensureAccount, Withdrawn } from "../api/session";
import { online } from "../api/socket";
import { Playback, type Frame } from "../game/match/Playback";
import type { Decision } from "../game/play/useChoice";
import { PuzzleVerdict, type PlayPuzzleResponse } from "../gen/otys/practice/v1/puzzle_service_pb";
import type { Position } from "../gen/otys/rules/v1/position_pb";
import { puzzles } from "./calls";

/** Frame n is the board after n moves, the rival's answer included. */
function framesOf(start: Frame, { steps, refutation }: PlayPuzzleResponse): Frame[] {
  const later = [...steps, ...refutation].map((step, index): Frame => ({
    ...step,
    position: step.position ?? start.position,
    seq: index + 1,
  }));
  return [start, ...later];
}

/** The moves that are tried on a puzzle. The server keeps none of them, so each call sends them all. */
export function useAttempt(id: string, opening: PlayPuzzleResponse, position: Position) {
  const start: Frame = { position, seq: 0, seat: 0, happenings: [], endsTurn: false };
  // One reply for each choice that can be undone.
  const [replies, setReplies] = useState<PlayPuzzleResponse[]>([]);
  const [latest, setLatest] = useState<PlayPuzzleResponse>();
  const [countedLine, setCountedLine] = useState<PlayPuzzleResponse>();
  const [givenUp, setGivenUp] = useState(false);
  const playback = useMemo(() => new Playback(), []);
  useEffect(() => () => playback.stop(), []);
  const withoutAccount = useRef(false);
  const asked = useRef<{ line: PlayPuzzleResponse; move?: string }>(undefined);

  const line = replies.at(-1) ?? opening;
  const { puzzle, solver } = latest ?? opening;
  const frames = framesOf(start, line);
  const show = (next: PlayPuzzleResponse[], solution = false) => {
    const last = next.at(-1) ?? opening;
    const all = framesOf(start, last);
    const from = solution ? 0 : last.steps.length;
    setReplies(next);
    setGivenUp(solution);
    playback.jumpTo(all[from]);
    playback.add(all.slice(from + 1));
  };

  /** A try counts only for an account, but one who does not want any can still solve. */
  const offerAccount = () =>
    ensureAccount().catch((error: unknown) => {
      if (!(error instanceof Withdrawn)) throw error;
      withoutAccount.current = true;
    });
  // Without a move it asks for the solution.
  const call = useAction(async (move?: string) => {
    asked.current = { line, move };
    const mayCount = !move || line.view?.turnEndingMoves.includes(move);
    if (mayCount && !withoutAccount.current) await offerAccount();
    const moves = move ? [...line.steps.map((step) => step.move), move] : [];
    const reply = await puzzles.playPuzzle({ puzzleId: id, moves, giveUp: !move });
    if (reply.puzzle?.countedTry && !puzzle?.countedTry) setCountedLine(reply);
    setLatest(reply);
    show(move ? [...replies, reply] : [reply], !move);
  });
  // What was lost with the connection is asked again once that is back. A try counts only once.
  useEffect(() => {
    if (online.value && isUnreachable(call.error) && asked.current?.line === line) call.run(asked.current.move);
  }, [online.value]);

  const { view, verdict } = line;
  const ended = verdict === PuzzleVerdict.SOLVED || verdict === PuzzleVerdict.FAILED;
  const decision = useMemo(
    (): Decision | undefined => (view?.position && !ended ? { ...view, position: view.position } : undefined),
    [view],
  );
  const frame = playback.frame.value ?? start;
  return {
    puzzle,
    solver,
    line,
    ended,
    givenUp,
    decision,
    start,
    frame,
    lastSeq: frames.length - 1,
    playing: playback.playing.value,
    busy: call.busy,
    error: call.error,
    /** Whether the line on the board was the counted try. */
    justCounted: line === countedLine,
    undoable: replies.length > 0 && !ended && !call.busy,
    play: (move: string) => call.run(move),
    giveUp: () => call.run(),
    undo: () => show(replies.slice(0, -1)),
    restart: () => show([]),
    skip: () => playback.skip(),
    step: (moves: 1 | -1) => playback.jumpTo(frames[frame.seq + moves] ?? frame),
  };
}

export type Attempt = ReturnType<typeof useAttempt>;

// Where the viewer is in a game, or in a line that branches off from it. The address keeps the place.
import { useEffect, useMemo, useState } from "preact/hooks";
import { me } from "../api/session";
import type { Mistake } from "../gen/otys/bots/v1/hint_service_pb";
import { queryValue, setQuery } from "../router";
import { turnStarts, type Game } from "./game";

const moveMs = 900;
// Browsers refuse a page that rewrites its address many times a second.
const addressDelayMs = 300;

/** A mistake whose better turn the viewer is looking for, or has asked to be shown. */
export interface Exercise {
  mistake: Mistake;
  shown?: "better" | "played";
}

interface Place {
  /** The number of the game's own moves. */
  seq: number;
  /** The moves that were tried from there. The first `depth` are on the board, and the others were stepped back over. */
  line: string[];
  depth: number;
  /** Whether the viewer makes the moves, rather than watches them. */
  trying?: boolean;
  playing?: boolean;
  exercise?: Exercise;
}

const clamp = (value: number, most: number) => Math.max(0, Math.min(most, Math.trunc(value) || 0));

function placeInAddress(total: number, otherwise: number): Place {
  const line = queryValue("line").split(",").filter(Boolean);
  return {
    seq: clamp(Number(queryValue("move") || otherwise), total),
    line,
    depth: line.length,
    trying: line.length > 0,
  };
}

/** It begins after `openingMove` moves, unless the address names another. */
export function useCursor(game: Game, openingMove = 0) {
  const total = game.steps.length;
  const starts = useMemo(() => turnStarts(game), [game]);
  const ownSeat = game.players.findIndex(({ accountId }) => accountId === me.value?.id) + 1 || 1;
  const [chosenSeat, setSeat] = useState(clamp(Number(queryValue("seat")), game.start.boards.length));
  const [place, setPlace] = useState(() => placeInAddress(total, openingMove));
  const { seq, line, depth, exercise } = place;
  const moves = line.slice(0, depth);
  const playing = Boolean(place.playing) && seq < total;
  const inGame = (count: number): Place => ({ seq: clamp(count, total), line: [], depth: 0 });

  // An exercise stays out of the address, so that a reload does not give its answer away.
  const query = {
    move: seq ? String(seq) : "",
    seat: chosenSeat ? String(chosenSeat) : "",
    line: exercise ? "" : moves.join(),
  };
  useEffect(() => {
    const timer = window.setTimeout(() => setQuery(query), addressDelayMs);
    return () => clearTimeout(timer);
  }, [JSON.stringify(query)]);
  useEffect(() => {
    if (!playing) return;
    const timer = window.setTimeout(() => setPlace({ ...inGame(seq + 1), playing }), moveMs);
    return () => clearTimeout(timer);
  }, [seq, playing]);

  // Several presses can arrive before one redraw, so each starts from the latest place.
  const step = (count: 1 | -1) =>
    setPlace((from) => {
      const staysInLine = count > 0 ? from.line.length > 0 || from.exercise : from.depth > 0;
      return staysInLine ? { ...from, depth: clamp(from.depth + count, from.line.length) } : inGame(from.seq + count);
    });
  const stepTurn = (count: 1 | -1) =>
    setPlace((from) => {
      const earlier = starts.findLast((start) => start < from.seq + Math.min(from.depth, 1));
      return inGame(count > 0 ? (starts.find((start) => start > from.seq) ?? total) : (earlier ?? 0));
    });
  /** Moves that are the game's own go on in the game. */
  const play = (added: string[]) => {
    const asPlayed = !exercise && depth === 0 && added.every((move, index) => move === game.steps[seq + index]?.move);
    const longer = [...moves, ...added];
    setPlace({
      ...(asPlayed ? inGame(seq + added.length) : { seq, line: longer, depth: longer.length, exercise }),
      trying: true,
    });
  };
  const practise = (mistake: Mistake, shown?: Exercise["shown"]) => {
    const shownLine = shown ? mistake[shown].map(({ move }) => move) : [];
    setSeat(mistake.seat);
    setPlace({
      seq: mistake.seq,
      line: shownLine,
      depth: shownLine.length,
      trying: true,
      exercise: { mistake, shown },
    });
  };
  return {
    seq,
    /** The moves of the line that are on the board. */
    moves,
    /** Whether no moves of the line were stepped back over. */
    atLineEnd: depth === line.length,
    trying: Boolean(place.trying),
    playing,
    exercise,
    /** The seat whose board is drawn large, and whose mistakes are offered. */
    seat: chosenSeat || ownSeat,
    query,
    setSeat,
    step,
    stepTurn,
    play,
    practise,
    go: (count: number) => setPlace(inGame(count)),
    tryMoves: () => setPlace({ ...inGame(seq), trying: true }),
    togglePlaying: () => setPlace({ ...inGame(seq < total ? seq : 0), playing: !playing }),
  };
}

export type Cursor = ReturnType<typeof useCursor>;

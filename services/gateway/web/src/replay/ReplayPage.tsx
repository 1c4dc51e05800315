import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { EntryKind } from "../gen/otys/rules/v1/view_pb";
import { Step } from "../gen/otys/rules/v1/position_pb";
import { PlayFromHere } from "../practice/PlayFromHere";
import { t } from "../i18n";
import { queryValue, setQuery } from "../router";
import { Board } from "../game/board/Board";
import { Log } from "../game/match/Log";
import { happeningsText } from "../game/words/happenings";
import { namesOf, positionAt, turnStarts, type Game } from "./game";
import { Outcome } from "./Outcome";
import { RecordFrame } from "./RecordFrame";

const moveMs = 900;
// Browsers refuse a page that rewrites its address many times a second.
const addressDelayMs = 300;

const signs = {
  first: "M4 5h3v14H4zM20 5v14L8 12z",
  previousTurn: "M12 6v12l-9-6zM21 6v12l-9-6z",
  previous: "M15.5 5l2 2-5 5 5 5-2 2-7-7z",
  play: "M7 4v16l13-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  next: "M8.5 5l-2 2 5 5-5 5 2 2 7-7z",
  nextTurn: "M12 6v12l9-6zM3 6v12l9-6z",
  last: "M17 5h3v14h-3zM4 5v14l12-7z",
};

function Control({ name, onClick }: { name: keyof typeof signs; onClick: () => void }) {
  const label = t().replay.controls[name];
  return (
    <button
      type="button"
      class={name === "play" || name === "pause" ? "button primary" : "button"}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={signs[name]} />
      </svg>
    </button>
  );
}

const arrowSteps: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Steps with the arrow keys, unless a field or the board is using them. */
function useArrowKeys(step: (moves: number) => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const modified = event.altKey || event.ctrlKey || event.metaKey;
      const inField = event.target instanceof Element && event.target.matches("input, select");
      const moves = arrowSteps[event.key];
      if (moves && !modified && !inField && !event.defaultPrevented) step(moves);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

/** The number of moves shown, which is also kept in the address, and whether the replay is playing. */
function useCursor(total: number) {
  const within = (moves: number) => Math.max(0, Math.min(total, Math.trunc(moves) || 0));
  const [moves, setMoves] = useState(within(Number(queryValue("move"))));
  const [started, setStarted] = useState(false);
  const playing = started && moves < total;
  useEffect(() => {
    const timers = [
      window.setTimeout(() => setQuery({ move: moves > 0 ? String(moves) : "" }), addressDelayMs),
      playing ? window.setTimeout(() => setMoves((from) => within(from + 1)), moveMs) : undefined,
    ];
    return () => timers.forEach(clearTimeout);
  }, [moves, playing]);
  // Several presses can arrive before one redraw, so each starts from the latest value.
  const go = (to: (from: number) => number) => {
    setStarted(false);
    setMoves((from) => within(to(from)));
  };
  const toggle = () => {
    if (moves === total) setMoves(0);
    setStarted(!playing);
  };
  return { moves, playing, go, toggle };
}

function Replay({ game }: { game: Game }) {
  const words = t().replay;
  const total = game.steps.length;
  const { moves, playing, go, toggle } = useCursor(total);
  const starts = useMemo(() => turnStarts(game), [game]);
  const previousTurn = (from: number) => starts.findLast((start) => start < from) ?? 0;
  const nextTurn = (from: number) => starts.find((start) => start > from) ?? total;
  const stepBy = (count: number) => go((from) => from + count);
  useArrowKeys(stepBy);
  const names = namesOf(game);
  const entries = useMemo(() => [{ kind: EntryKind.PLAY, seat: 0, seq: 0, steps: game.steps }], [game]);
  const step = game.steps[moves - 1];
  return (
    <div class="viewer-body">
      <Board edition={game.edition} position={positionAt(game, moves)} names={names} happenings={step?.happenings} />
      <div class="viewer-side">
        <div class="panel replay-controls">
          <p class="replay-caption" aria-hidden="true">
            {step && (
              <b>
                <bdi>{names[step.seat - 1]}</bdi>:{" "}
              </b>
            )}
            {step ? happeningsText(game.edition, names, step.happenings) : words.howTo}
          </p>
          <Control name="first" onClick={() => go(() => 0)} />
          <Control name="previousTurn" onClick={() => go(previousTurn)} />
          <Control name="previous" onClick={() => stepBy(-1)} />
          <Control name={playing ? "pause" : "play"} onClick={toggle} />
          <Control name="next" onClick={() => stepBy(1)} />
          <Control name="nextTurn" onClick={() => go(nextTurn)} />
          <Control name="last" onClick={() => go(() => total)} />
          <input
            type="range"
            aria-label={words.move}
            min={0}
            max={total}
            value={moves}
            onInput={({ currentTarget: { valueAsNumber } }) => go(() => valueAsNumber)}
          />
          <p class="soft">{words.moveOf(moves, total)}</p>
        </div>
        <PlayFromHere
          game={{ record: game.record }}
          seq={moves}
          players={names.length}
          names={names}
          seat={positionAt(game, moves).turn?.seat ?? 1}
          over={positionAt(game, moves).turn?.step === Step.OVER}
        />
        <div class="replay-log">
          {moves === 0 ? (
            <p class="soft">{words.howTo}</p>
          ) : (
            <Log edition={game.edition} names={names} entries={entries} shownSeq={moves} />
          )}
        </div>
        {moves === total && <Outcome game={game} />}
      </div>
    </div>
  );
}

export function ReplayPage({ id }: { id: string }) {
  return (
    <RecordFrame id={id} tab="replay">
      {(game) => <Replay game={game} />}
    </RecordFrame>
  );
}

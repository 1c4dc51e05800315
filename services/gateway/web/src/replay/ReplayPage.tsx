import { useEffect, useMemo, useState } from "preact/hooks";
import { EntryKind } from "../gen/otys/rules/v1/view_pb";
import { t } from "../i18n";
import { queryValue, setQuery } from "../router";
import { Board, rivalsAreBelow } from "../game/board/Board";
import { Log } from "../game/match/Log";
import { happeningsText } from "../game/words/happenings";
import { Rank } from "../ui/Page";
import { namesOf, positionAt, turnStarts, type Game } from "./game";
import { GameFrame } from "./GameFrame";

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

/** Lets the arrow keys step, unless they are at work in a field or on the board. */
function useArrowKeys(actions: Record<string, () => void>): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const taken =
        event.defaultPrevented ||
        event.altKey ||
        (event.target instanceof Element && event.target.matches("input, select"));
      if (!taken) actions[event.key]?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

/** How many of the game's moves are shown, which the address follows, and whether it plays by itself. */
function useCursor(total: number) {
  const within = (moves: number) => Math.max(0, Math.min(total, Math.trunc(moves) || 0));
  const [moves, setMoves] = useState(within(Number(queryValue("move"))));
  const [started, setStarted] = useState(false);
  const playing = started && moves < total;
  useEffect(() => {
    const timers = [
      window.setTimeout(() => setQuery({ move: moves > 0 ? String(moves) : "" }), addressDelayMs),
      playing ? window.setTimeout(() => setMoves(moves + 1), moveMs) : undefined,
    ];
    return () => timers.forEach(clearTimeout);
  }, [moves, playing]);
  const go = (to: number) => {
    setStarted(false);
    setMoves(within(to));
  };
  const toggle = () => {
    if (moves === total) setMoves(0);
    setStarted(!playing);
  };
  return { moves, playing, go, toggle };
}

function Places({ game }: { game: Game }) {
  const names = namesOf(game);
  const seats = game.places.map((place, index) => ({ place, index })).sort((a, b) => a.place - b.place);
  return (
    <ol class="panel list" aria-label={t().tournaments.standings}>
      {seats.map(({ place, index }) => (
        <li key={index}>
          <Rank rank={place} /> <bdi class="grow">{names[index]}</bdi>
          <b>{positionAt(game, game.steps.length).boards[index]?.prestige}</b>
        </li>
      ))}
    </ol>
  );
}

function Replay({ game }: { game: Game }) {
  const words = t().replay;
  const total = game.steps.length;
  const { moves, playing, go, toggle } = useCursor(total);
  const starts = useMemo(() => turnStarts(game), [game]);
  const turnStart = starts.findLast((start) => start < moves) ?? 0;
  const nextTurn = starts.find((start) => start > moves) ?? total;
  useArrowKeys({ ArrowLeft: () => go(moves - 1), ArrowRight: () => go(moves + 1) });
  const names = namesOf(game);
  const entries = useMemo(() => [{ kind: EntryKind.PLAY, seat: 0, seq: 0, steps: game.steps }], [game]);
  const step = game.steps[moves - 1];
  return (
    <div class="viewer-body">
      <Board
        edition={game.edition}
        position={positionAt(game, moves)}
        names={names}
        happenings={step?.happenings}
        focus={rivalsAreBelow() ? step?.seat : undefined}
      />
      <div class="viewer-side">
        <div class="panel replay-controls">
          <p class="replay-told" aria-hidden="true">
            {step && (
              <b>
                <bdi>{names[step.seat - 1]}</bdi>:{" "}
              </b>
            )}
            {step ? happeningsText(game.edition, names, step.happenings) : words.howTo}
          </p>
          <Control name="first" onClick={() => go(0)} />
          <Control name="previousTurn" onClick={() => go(turnStart)} />
          <Control name="previous" onClick={() => go(moves - 1)} />
          <Control name={playing ? "pause" : "play"} onClick={toggle} />
          <Control name="next" onClick={() => go(moves + 1)} />
          <Control name="nextTurn" onClick={() => go(nextTurn)} />
          <Control name="last" onClick={() => go(total)} />
          <input
            type="range"
            aria-label={words.move}
            min={0}
            max={total}
            value={moves}
            onInput={(event) => go(event.currentTarget.valueAsNumber)}
          />
          <p class="soft">{words.moveOf(moves, total)}</p>
        </div>
        <div class="replay-log">
          {moves === 0 ? (
            <p class="soft">{words.howTo}</p>
          ) : (
            <Log edition={game.edition} names={names} entries={entries} shownSeq={moves} />
          )}
        </div>
        {moves === total && game.places.length > 0 && <Places game={game} />}
      </div>
    </div>
  );
}

export function ReplayPage({ id }: { id: string }) {
  return (
    <GameFrame id={id} tab="replay">
      {(game) => <Replay game={game} />}
    </GameFrame>
  );
}

import "./controls.css";
import { useLayoutEffect } from "preact/hooks";
import type { Cursor } from "./cursor";
import { t } from "./texts";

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
  const label = t().analysis.controls[name];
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

const arrowSteps: Partial<Record<string, 1 | -1>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Steps with the arrow keys, unless a field or the board is using them. */
function useArrowKeys(step: (moves: 1 | -1) => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const modified = event.altKey || event.ctrlKey || event.metaKey;
      const inField = event.target instanceof Element && event.target.closest("input, select, dialog");
      const moves = arrowSteps[event.key];
      if (moves && !modified && !inField && !event.defaultPrevented) step(moves);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

export function Controls({ cursor, total }: { cursor: Cursor; total: number }) {
  useArrowKeys(cursor.step);
  return (
    <div class="replay-controls">
      <Control name="first" onClick={() => cursor.go(0)} />
      <Control name="previousTurn" onClick={() => cursor.stepTurn(-1)} />
      <Control name="previous" onClick={() => cursor.step(-1)} />
      <Control name={cursor.playing ? "pause" : "play"} onClick={cursor.togglePlaying} />
      <Control name="next" onClick={() => cursor.step(1)} />
      <Control name="nextTurn" onClick={() => cursor.stepTurn(1)} />
      <Control name="last" onClick={() => cursor.go(total)} />
      <p class="soft">{t().analysis.moveOf(cursor.seq, total)}</p>
    </div>
  );
}

import type { ComponentChild, ComponentProps } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import { Step, type Position } from "../../gen/otys/rules/v1/position_pb";
import { t } from "../../i18n";
import { RulesReference } from "../../rules/RulesReference";
import { Sign } from "../art/Sign";
import { classes } from "../classes";
import { useMoment } from "../useMoment";

const bannerMs = 3500;

interface ToolProps {
  sign: ComponentProps<typeof Sign>["name"];
  label: string;
  expanded?: boolean;
  onPress: () => void;
}

/** A button of the top bar. */
export function Tool({ sign, label, expanded, onPress }: ToolProps) {
  return (
    <button type="button" class="ot-tool" aria-label={label} title={label} aria-expanded={expanded} onClick={onPress}>
      <Sign name={sign} />
    </button>
  );
}

function LastRoundBanner() {
  return useMoment(bannerMs) ? <p class="ot-banner">{t().game.lastRoundBanner}</p> : null;
}

/** Whether the rules are open. Escape closes them, and then does nothing else. */
function useRulesOpen() {
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (!open) return;
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
      event.stopPropagation();
      if (document.activeElement?.closest(".ot-rules"))
        document.querySelector<HTMLElement>(".ot-tool[aria-expanded]")?.focus();
      setOpen(false);
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, [open]);
  return [open, setOpen] as const;
}

interface Props {
  /** The edition that the rules describe. */
  edition: Edition;
  position: Position;
  title: string;
  /** The buttons of the top bar. */
  tools: ComponentChild;
  board: ComponentChild;
  dock: ComponentChild;
  /** What is beside the board while the rules are not. */
  side: ComponentChild;
  coached?: boolean;
  /** Whether a move is on its way to the server or being shown. */
  busy: boolean;
  /** The number of moves in view, staged ones included. */
  seq: number;
}

/** GameFrame fills the window with the board, the dock under it, and the log or the rules beside it. */
export function GameFrame({ edition, position, title, tools, board, dock, side, coached, busy, seq }: Props) {
  const words = t().game;
  const [reading, setReading] = useRulesOpen();
  const lastRound = position.lastRound && position.turn?.step !== Step.OVER;
  return (
    <div class={classes("ot-game", { coached, reading })} data-busy={busy} data-seq={seq}>
      <header class="ot-bar">
        <h1 class="visually-hidden">{title}</h1>
        <a href="/" class="ot-home" aria-label={words.home}>
          <img src="/icon.svg" alt="" />
        </a>
        <p class={classes("ot-round", { last: lastRound })}>
          {lastRound ? words.lastRound : words.round(position.round)}
        </p>
        <Tool
          sign={reading ? "close" : "book"}
          label={words.rules}
          expanded={reading}
          onPress={() => setReading(!reading)}
        />
        {tools}
      </header>
      <main class="ot-stage">
        {board}
        <div role="alert">{lastRound && <LastRoundBanner />}</div>
        <div class="ot-dock-area" aria-live="polite">
          {dock}
        </div>
      </main>
      <aside class="ot-side" aria-label={reading ? words.rules : words.log.title}>
        {reading ? (
          <div class="ot-rules" tabIndex={0} role="region" aria-label={words.rules}>
            <RulesReference edition={edition} />
          </div>
        ) : (
          side
        )}
      </aside>
    </div>
  );
}

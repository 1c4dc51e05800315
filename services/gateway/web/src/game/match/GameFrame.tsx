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

/** What a player has opened. On a narrow screen it lies over the board, and on a wide one beside it. */
type Panel = "rules" | "log" | "planning";

/** The open panel. Escape closes it, and then does nothing else. */
function usePanel() {
  const [open, setOpen] = useState<Panel>();
  useLayoutEffect(() => {
    if (!open) return;
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
      event.stopPropagation();
      if (document.activeElement?.closest(".ot-side"))
        document.querySelector<HTMLElement>(".ot-tool[aria-expanded=true]")?.focus();
      setOpen(undefined);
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
  /** What can take the log's place. It is drawn only while it is open. */
  planning?: ComponentChild;
  coached?: boolean;
  /** Whether a move is on its way to the server or being shown. */
  busy: boolean;
  /** The number of moves in view, staged ones included. */
  seq: number;
}

/** GameFrame fills the window with the board, the dock under it, and the log or another panel beside it. */
export function GameFrame({ edition, position, title, tools, board, dock, side, planning, coached, busy, seq }: Props) {
  const words = t().game;
  const [panel, setPanel] = usePanel();
  const reading = panel === "rules";
  const planned = panel === "planning";
  const toolFor = (each: Panel, sign: ToolProps["sign"], label: string) => (
    <Tool
      sign={panel === each ? "close" : sign}
      label={label}
      expanded={panel === each}
      onPress={() => setPanel(panel === each ? undefined : each)}
    />
  );
  const lastRound = position.lastRound && position.turn?.step !== Step.OVER;
  return (
    <div
      class={classes("ot-game", { coached, reading, "with-sheet": panel === "log" || planned })}
      data-busy={busy}
      data-seq={seq}
    >
      <header class="ot-bar">
        <h1 class="visually-hidden">{title}</h1>
        <a href="/" class="ot-home" aria-label={words.home}>
          <img src="/icon.svg" alt="" />
        </a>
        <p class={classes("ot-round", { last: lastRound })}>
          {lastRound ? words.lastRound : words.round(position.round)}
        </p>
        <span class="ot-sheet-tools">
          {toolFor("log", "history", words.log.lastTurn)}
          {planning && toolFor("planning", "cards", t().planning.title)}
        </span>
        {toolFor("rules", "book", words.rules)}
        {tools}
      </header>
      <main class="ot-stage">
        {board}
        <div role="alert">{lastRound && <LastRoundBanner />}</div>
        <div class="ot-dock-area" aria-live="polite">
          {dock}
        </div>
      </main>
      <aside
        class="ot-side"
        aria-label={reading ? words.rules : words.log.title}
        // The moves that are shown again need the board.
        onClick={({ target }) => target instanceof Element && target.closest(".ot-log-divider") && setPanel(undefined)}
      >
        {planning && !reading && (
          <div class="ot-tabs">
            <button type="button" aria-pressed={!planned} onClick={() => setPanel(undefined)}>
              {words.log.title}
            </button>
            <button type="button" aria-pressed={planned} onClick={() => setPanel("planning")}>
              {t().planning.title}
            </button>
          </div>
        )}
        {reading && (
          <div class="ot-rules" tabIndex={0} role="region" aria-label={words.rules}>
            <RulesReference edition={edition} />
          </div>
        )}
        {planned && planning}
        {!reading && !planned && side}
      </aside>
    </div>
  );
}

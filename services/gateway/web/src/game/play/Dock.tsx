import type { ComponentChild, ComponentChildren } from "preact";
import { t } from "../../i18n";
import { classes } from "../classes";

interface ButtonProps {
  class?: string;
  primary?: boolean;
  /** Whether it cannot be undone. A primary button never can. */
  final?: boolean;
  /** The move that it makes, if any. */
  move?: string;
  /** Its name in full, where it shows less. */
  label?: string;
  disabled?: boolean;
  onPress: () => void;
  children: ComponentChildren;
}

export function DockButton({
  class: name = "",
  primary,
  final = primary,
  move,
  label,
  disabled,
  onPress,
  children,
}: ButtonProps) {
  // The second half of a double click lands on the next decision's button, and must not end the turn.
  return (
    <button
      type="button"
      class={classes(`ot-button ${name}`, { primary })}
      data-move={move}
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={({ detail }) => (detail < 2 || !final) && onPress()}
    >
      {children}
    </button>
  );
}

interface Props {
  mood: "asking" | "warning" | "waiting" | "trying" | "coaching";
  picture?: ComponentChild;
  line: ComponentChild;
  note?: ComponentChild;
  /** The buttons of the decision. */
  children?: ComponentChildren;
  /** The buttons that are always there during a turn. */
  tools?: ComponentChild;
}

/** Dock is the bar under the board. It says in one line what is going on, and has the buttons for it. */
export function Dock({ mood, picture, line, note, children, tools }: Props) {
  return (
    <section class={`ot-dock is-${mood}`} aria-label={t().game.ask.region}>
      <span class="ot-dock-picture">{picture}</span>
      <div class="ot-dock-words">
        <p class="ot-dock-line">{line}</p>
        {note && <p class="ot-dock-note">{note}</p>}
      </div>
      <div class="ot-dock-moves">{children}</div>
      {tools && <div class="ot-dock-tools">{tools}</div>}
    </section>
  );
}

import type { ComponentChildren } from "preact";
import { classes } from "../classes";
import { useScene } from "./context";
import { spots } from "./spots";

interface Props {
  /** Its name in spots.ts, if a move or a coach can refer to it. */
  id?: string;
  class?: string;
  /** The heading and text of its tooltip, which a screen reader reads too. */
  title: string;
  text?: string;
  /** Names the piece, so that it glides when it moves. */
  piece?: string;
  /** Replaces the usual effect of a press, which is to make a move. */
  onPress?: () => void;
  children: ComponentChildren;
}

/** Spot is a button for one piece or place on the board. Tab stops at the lit ones; the arrow keys reach all. */
export function Spot({ id = "", class: name = "", title, text, piece, onPress, children }: Props) {
  const { offers } = useScene();
  const lit = offers?.lit.has(id) ?? false;
  const chosen = offers?.chosen.includes(id) ?? false;
  const usable = lit || chosen || onPress !== undefined;
  return (
    <button
      type="button"
      class={classes(`ot-spot ${name}`, {
        lit,
        chosen,
        quiet: offers?.quiet.has(id),
        pointed: offers?.pointed.has(id),
      })}
      data-spot={id}
      data-piece={piece}
      data-tip={title}
      data-tip-text={text}
      aria-label={text ? `${title}. ${text}` : title}
      aria-disabled={!usable}
      aria-pressed={chosen || undefined}
      tabIndex={usable || id === spots.track ? 0 : -1}
      onClick={onPress ?? (() => offers?.press(id))}
    >
      {children}
    </button>
  );
}

import "./tile.css";
import type { ComponentChildren } from "preact";
import { DiverArt } from "../game/art/DiverArt";

interface Props {
  /** Where it leads. A tile that starts something has onPress instead. */
  href?: string;
  onPress?: () => void;
  busy?: boolean;
  divers: readonly string[];
  title: string;
  /** Whether something waits there for the visitor. */
  lit?: boolean;
  below?: ComponentChildren;
  children: ComponentChildren;
}

/** One way to play, for a list of the class "ways". */
export function Tile({ href, onPress, busy, divers, title, lit, below, children }: Props) {
  const Card = href ? "a" : "div";
  return (
    <li>
      <Card class={lit ? "card lit" : "card"} href={href}>
        <span class="ways-art">
          {divers.map((diver) => (
            <DiverArt key={diver} diver={diver} />
          ))}
        </span>
        <h2>
          {onPress ? (
            <button type="button" aria-busy={busy} onClick={onPress}>
              {title}
            </button>
          ) : (
            title
          )}
        </h2>
        <p class="soft">{children}</p>
        {below}
      </Card>
    </li>
  );
}

import type { ComponentChildren } from "preact";
import { DiverArt } from "../game/art/DiverArt";

interface Props {
  href: string;
  divers: readonly string[];
  title: string;
  /** Whether something waits there for the visitor. */
  lit?: boolean;
  children: ComponentChildren;
}

/** One way to play, for a list of the class "ways". */
export function Tile({ href, divers, title, lit, children }: Props) {
  return (
    <li>
      <a class={lit ? "card lit" : "card"} href={href}>
        <span class="ways-art">
          {divers.map((diver) => (
            <DiverArt key={diver} diver={diver} />
          ))}
        </span>
        <h2>{title}</h2>
        <p class="soft">{children}</p>
      </a>
    </li>
  );
}

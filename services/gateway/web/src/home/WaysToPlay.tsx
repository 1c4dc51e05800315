import { DiverArt } from "../game/art/DiverArt";
import { t } from "../i18n";

const ways = [
  { name: "friends", href: "/new?private=1", divers: ["plant", "engineer"] },
  { name: "quick", href: "/quick", divers: ["explorer", "spy"] },
  { name: "shared", href: "/new?shared=1", divers: ["metal", "trader"] },
] as const;

export function WaysToPlay() {
  return (
    <ul class="ways">
      {ways.map(({ name, href, divers }) => (
        <li key={name}>
          <a class="card" href={href}>
            <span class="ways-art">
              {divers.map((diver) => (
                <DiverArt key={diver} diver={diver} />
              ))}
            </span>
            <h2>{t().home.ways[name].title}</h2>
            <p class="soft">{t().home.ways[name].text}</p>
          </a>
        </li>
      ))}
    </ul>
  );
}

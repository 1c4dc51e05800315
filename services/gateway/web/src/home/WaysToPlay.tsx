import { t } from "../i18n";
import { Tile } from "./Tile";

const ways = [
  { name: "friends", href: "/new?private=1", divers: ["plant", "engineer"] },
  { name: "quick", href: "/quick", divers: ["explorer", "spy"] },
  { name: "shared", href: "/new?shared=1", divers: ["metal", "trader"] },
] as const;

export function WaysToPlay() {
  return (
    <ul class="ways">
      {ways.map(({ name, href, divers }) => (
        <Tile key={name} href={href} divers={divers} title={t().home.ways[name].title}>
          {t().home.ways[name].text}
        </Tile>
      ))}
    </ul>
  );
}

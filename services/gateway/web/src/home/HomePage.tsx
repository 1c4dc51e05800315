import "./home.css";
import { me } from "../api/session";
import { t } from "../i18n";
import { DiverArt } from "../game/art/DiverArt";
import { useTitle } from "../ui/Page";
import { GamesToWatch } from "./GamesToWatch";
import { MyGames } from "./MyGames";
import { OpenTables } from "./OpenTables";
import { PlayNow } from "./PlayNow";
import { Scene } from "./Scene";

const ways = [
  { name: "friends", href: "/new?private=1", divers: ["plant", "engineer"] },
  { name: "quick", href: "/quick", divers: ["explorer", "spy"] },
  { name: "shared", href: "/new?shared=1", divers: ["metal", "trader"] },
] as const;

function WaysToPlay() {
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

export function HomePage() {
  useTitle("");
  return (
    <>
      <div class="hero">
        <Scene />
        <div class="hero-text">
          <h1>{t().home.headline}</h1>
          <p>{t().home.pitch}</p>
        </div>
        <PlayNow />
      </div>
      <div class="page">
        {me.value && <MyGames accountId={me.value.id} />}
        <WaysToPlay />
        <div class="columns">
          <OpenTables />
          <GamesToWatch />
        </div>
      </div>
    </>
  );
}

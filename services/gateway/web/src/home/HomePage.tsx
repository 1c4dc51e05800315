import "./home.css";
import { me } from "../api/session";
import { t } from "../i18n";
import { MyLeagues } from "../leagues/MyLeagues";
import { SlowTicket } from "../queue/SlowTicket";
import { useTitle } from "../ui/Page";
import { Spinner } from "../ui/Status";
import { Dashboard } from "./Dashboard";
import { GamesToWatch } from "./GamesToWatch";
import { MyGames } from "./MyGames";
import { MyTournaments } from "./MyTournaments";
import { OpenTables } from "./OpenTables";
import { PlayAlone } from "./PlayAlone";
import { PlayNow } from "./PlayNow";
import { Scene } from "./Scene";
import { useHasPlayed } from "./useHasPlayed";
import { WaysToPlay } from "./WaysToPlay";

function Pitch() {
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
        {me.value && <SlowTicket />}
        {me.value && <MyTournaments ownOnly />}
        {me.value && <MyLeagues accountId={me.value.id} />}
        <WaysToPlay />
        <PlayAlone />
        <div class="columns">
          <OpenTables />
          <GamesToWatch />
        </div>
      </div>
    </>
  );
}

export function HomePage() {
  const played = useHasPlayed();
  if (played === undefined) return <Spinner />;
  return played && me.value ? <Dashboard key={me.value.id} accountId={me.value.id} /> : <Pitch />;
}

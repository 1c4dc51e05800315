import { shunnedStamp, useCircle } from "../friends/circle";
import { FriendsPanel } from "../friends/FriendsPanel";
import { t } from "../i18n";
import { MyLeagues } from "../leagues/MyLeagues";
import { News } from "../notices/News";
import { SlowTicket } from "../queue/SlowTicket";
import { ChallengesPanel } from "../shell/Challenges";
import { waitingMatches } from "../shell/waitingMatches";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { ErrorNote } from "../ui/Status";
import { GamesToWatch } from "./GamesToWatch";
import { MyGames } from "./MyGames";
import { MyTournaments } from "./MyTournaments";
import { OpenTables } from "./OpenTables";
import { PlayAlone } from "./PlayAlone";
import { PlayNow, usePlayBots } from "./PlayNow";
import { WaysToPlay } from "./WaysToPlay";

/** Home for someone who has played before: first what waits for them. */
export function Dashboard({ accountId }: { accountId: string }) {
  const words = t().dashboard;
  const playBots = usePlayBots();
  const circle = useCircle("watch");
  const newGame = (
    <>
      <a class="button small" href="/new?private=1">
        {words.withFriends}
      </a>
      <a class="button small" href="/quick">
        {t().home.ways.quick.title}
      </a>
      <Button size="small" busy={playBots.busy} onClick={playBots.run}>
        {words.withBots}
      </Button>
    </>
  );
  return (
    <div class="dashboard">
      <Page title={words.title(waitingMatches.value.length)} actions={newGame}>
        <ErrorNote error={playBots.error} />
        <MyGames accountId={accountId} always />
        <ChallengesPanel />
        <SlowTicket />
        <PlayAlone />
        <div class="dashboard-panels">
          <FriendsPanel circle={circle} />
          <MyLeagues accountId={accountId} />
          <MyTournaments />
          <News />
        </div>
        <div class="columns">
          <PlayNow />
          <WaysToPlay />
        </div>
        <div class="columns">
          <OpenTables shunned={circle.data && shunnedStamp(circle.data)} />
          <GamesToWatch />
        </div>
      </Page>
    </div>
  );
}

import { useState } from "preact/hooks";
import { matches } from "../api/clients";
import { useLoad } from "../api/hooks";
import { me } from "../api/session";
import type { GetDailyResponse } from "../gen/otys/practice/v1/practice_service_pb";
import { MatchFilter } from "../gen/otys/rules/v1/match_service_pb";
import { t } from "../i18n";
import { outcomeText, useDaily } from "../practice/daily";
import { Button } from "../ui/Button";
import { Panel } from "../ui/Page";
import { ClimbTile } from "./ClimbTile";
import { MatchCard } from "./MatchCard";
import { Tile } from "./Tile";

const gamesShownAtFirst = 2;

function DailyTile({ daily: { own, streak } }: { daily: GetDailyResponse }) {
  const words = t().daily;
  return (
    <Tile href="/daily" divers={["fuel", "tech"]} title={words.title} lit={!own?.outcome}>
      {own ? `${outcomeText(own)}.` : words.invitation} {streak > 1 && `${words.inARow(streak)}.`}
    </Tile>
  );
}

/** The visitor's practice games in progress, which no other list has. Today's try has its tile instead. */
function PracticeGames({ accountId, today }: { accountId: string; today: string | undefined }) {
  const [all, setAll] = useState(false);
  const listed = useLoad(() => matches.listMatches({ accountId, filter: MatchFilter.PRACTICE }), [accountId]);
  const games = listed.data?.matches.filter(({ info }) => info?.practice?.day !== today) ?? [];
  const shown = all ? games : games.slice(0, gamesShownAtFirst);
  return (
    <>
      <ul class="cards">
        {shown.map((match) => (
          <MatchCard key={match.info?.matchId} match={match} />
        ))}
      </ul>
      {shown.length < games.length && <Button onClick={() => setAll(true)}>{t().common.more}</Button>}
    </>
  );
}

/** All that needs nobody else. The daily deal's answer also tells whether the server has practice. */
export function PlayAlone() {
  const words = t().practice;
  const daily = useDaily().data;
  return (
    <div class="play-alone">
      <Panel title={words.alone} actions={<a href="/bots">{t().climb.allBots}</a>}>
        <ul class="ways">
          <ClimbTile />
          {daily && <DailyTile daily={daily} />}
          {daily && (
            <Tile href="/puzzles" divers={["engineer", "metal"]} title={words.puzzles}>
              {words.puzzlesText}
            </Tile>
          )}
          {daily && (
            <Tile href="/replay" divers={["spy", "plant"]} title={words.fromRecord}>
              {words.fromRecordText}
            </Tile>
          )}
          <Tile href="/lessons" divers={["trader", "fuel"]} title={t().climb.lessons}>
            {t().climb.lessonsText}
          </Tile>
        </ul>
        {me.value && <PracticeGames accountId={me.value.id} today={daily?.day} />}
      </Panel>
    </div>
  );
}

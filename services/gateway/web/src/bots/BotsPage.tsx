import { houseBotOf, nameOf } from "../api/accounts";
import { useLoad, useRefresh } from "../api/hooks";
import type { ListedBot } from "../gen/otys/lobby/v1/bot_account_service_pb";
import type { GetClimbResponse } from "../gen/otys/scoring/v1/scoring_service_pb";
import { t } from "../i18n";
import { Badge, Empty, Page, Panel } from "../ui/Page";
import { PlayerLink } from "../ui/players";
import { Loaded } from "../ui/Status";
import { useClimb } from "./climb";
import { MyBots } from "./MyBots";
import { listSeatableBots } from "./seatable";
import { choiceOf } from "./seating";

function BotLine({ bot, climb }: { bot: ListedBot; climb?: GetClimbResponse }) {
  const words = t().bots;
  if (!bot.account) return null;
  const { id, name, description } = bot.account;
  const builtIn = houseBotOf(id);
  const houseBot = !bot.author;
  const houseText = builtIn ? words.house[builtIn] : description || words.added;
  const toBeat = climb?.bots.find(({ accountId }) => accountId === id);
  return (
    <li>
      <div class="grow list-lines">
        <PlayerLink id={id} name={name} />
        <small class="soft">
          {houseBot ? <bdi>{houseText}</bdi> : words.remote(bot.author?.name ?? "", bot.playing, bot.capacity)}
        </small>
        <span class="terms">
          {(houseBot ? bot.ratings.slice(0, 1) : bot.ratings).map(({ players, rating, provisional }) => (
            <Badge key={players}>
              {houseBot ? t().leaderboards.rating : t().common.playerCount(players)}: {rating}
              {provisional && "?"}
            </Badge>
          ))}
          {bot.ratings.length === 0 && <Badge>{words.noRating}</Badge>}
          {Boolean(toBeat?.wins) && <Badge tone="good">{t().climb.beaten}</Badge>}
          {climb?.next?.accountId === id && <Badge tone="lit">{t().climb.upNext}</Badge>}
        </span>
      </div>
      <a class="button small" href={`/new?bot=${encodeURIComponent(choiceOf(bot.account))}${toBeat ? "&rated=1" : ""}`}>
        {t().challenges.challenge} <span class="visually-hidden">{nameOf(id, name)}</span>
      </a>
    </li>
  );
}

function BotList({ bots, climb }: { bots: ListedBot[]; climb?: GetClimbResponse }) {
  if (bots.length === 0) return <Empty text={t().bots.noneConnected} />;
  return (
    <ul class="list">
      {bots.map((bot) => (
        <BotLine key={bot.account?.id} bot={bot} climb={climb} />
      ))}
    </ul>
  );
}

export function BotsPage() {
  const words = t().bots;
  const listed = useLoad(listSeatableBots, []);
  useRefresh(listed);
  const climb = useClimb().data;
  const ladder = <a href="/leaderboards?of=bots">{words.ladder}</a>;
  return (
    <Page title={words.title} lead={words.lead}>
      <div class="columns">
        <div class="stack">
          <Loaded from={listed}>
            {(bots) => (
              <>
                <Panel title={words.houseBots}>
                  <BotList bots={bots.filter((bot) => !bot.author)} climb={climb} />
                </Panel>
                <Panel title={words.connected} actions={ladder}>
                  <BotList bots={bots.filter((bot) => bot.author)} />
                </Panel>
              </>
            )}
          </Loaded>
        </div>
        <MyBots />
      </div>
    </Page>
  );
}

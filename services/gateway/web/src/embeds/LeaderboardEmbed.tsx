import "../ratings/ratings.css";
import { useWatch } from "../api/hooks";
import { Population } from "../gen/otys/scoring/v1/leaderboard_pb";
import { ScoringService } from "../gen/otys/scoring/v1/scoring_service_pb";
import { boardInAddress, boardTitle, publicBoardQuery } from "../ratings/board";
import { BoardLines, isHouseBot } from "../ratings/BoardLines";
import { queryValue } from "../router";
import { Empty } from "../ui/Page";
import { Loaded } from "../ui/Status";
import { Frame } from "./Frame";
import { t } from "./texts";

const rows = { usual: 10, most: 100 };

export function LeaderboardEmbed() {
  const wanted = parseInt(queryValue("rows"));
  const query = { ...boardInAddress(), pageSize: wanted > 0 ? Math.min(wanted, rows.most) : rows.usual };
  const watched = useWatch(ScoringService.method.watchLeaderboard, { query });
  const board = watched.data?.leaderboard;
  const title = boardTitle(query.players, board?.season);
  return (
    <Frame
      title={query.population === Population.BOTS ? `${t().bots.title} · ${title}` : title}
      path={`/leaderboards?${new URLSearchParams(publicBoardQuery()).toString()}`}
    >
      <Loaded from={{ ...watched, data: board }}>
        {(shown) =>
          shown.entries.every(isHouseBot) ? (
            <Empty text={t().embeds.nobodyYet} />
          ) : (
            <BoardLines board={shown} searching={false} />
          )
        }
      </Loaded>
    </Frame>
  );
}

import "./ratings.css";
import { useRef, useState } from "preact/hooks";
import { useReloadOn, useWatch } from "../api/hooks";
import { me } from "../api/session";
import { EmbedButton } from "../embedding/EmbedButton";
import { friendsStamp, useCircle } from "../friends/circle";
import { ScoringService, type GetLeaderboardResponse } from "../gen/otys/scoring/v1/scoring_service_pb";
import { t } from "../i18n";
import { queryValue, setQuery } from "../router";
import { Button } from "../ui/Button";
import { Empty, Page, Panel } from "../ui/Page";
import { Loaded } from "../ui/Status";
import { boardInAddress, boardTitle, publicBoardQuery } from "./board";
import { BoardLines, isHouseBot } from "./BoardLines";
import { amongFriends, LeaderboardFilters } from "./LeaderboardFilters";

const pageSize = 25;

function queryFromAddress() {
  const pageToken = queryValue("page");
  const search = queryValue("search").trim();
  return {
    ...boardInAddress(),
    ...(amongFriends() && { includeProvisional: true }),
    friendsOnly: amongFriends(),
    pageSize,
    ...(pageToken ? { pageToken } : search ? { search } : { aroundAccountId: queryValue("around") }),
  };
}

function Lines({ board }: { board: GetLeaderboardResponse }) {
  const words = t().leaderboards;
  const { entries } = board;
  const searching = Boolean(queryValue("search").trim());
  if (searching && entries.length === 0) return <Empty text={words.nobodyFound} />;
  const others = entries.filter((entry) => !isHouseBot(entry) && !(amongFriends() && entry.accountId === me.value?.id));
  return (
    <>
      <BoardLines board={board} searching={searching} />
      {others.length === 0 &&
        !searching &&
        (amongFriends() ? (
          <Empty text={words.noFriendsYet}>
            <a href="/friends">{t().friends.find}</a>
          </Empty>
        ) : (
          <Empty text={words.nobodyYet} />
        ))}
      {searching && entries.length >= pageSize && <p class="soft">{words.moreFound}</p>}
    </>
  );
}

function Paging({
  board,
  onNext,
  onPrevious,
}: {
  board: GetLeaderboardResponse;
  onNext: () => void;
  onPrevious?: () => void;
}) {
  const words = t().leaderboards;
  const show = (around: string) => setQuery({ around, page: "", search: "" });
  const atTop = !queryValue("page") && !queryValue("around") && !queryValue("search");
  const { ownEntry } = board;
  return (
    <div class="panel-head">
      <div class="row">
        <Button size="small" disabled={atTop} onClick={() => show("")}>
          {words.top}
        </Button>
        {ownEntry && (
          <Button size="small" onClick={() => show(ownEntry.accountId)}>
            {words.aroundMe}
          </Button>
        )}
      </div>
      {(onPrevious ?? board.nextPageToken) && (
        <div class="row">
          <Button size="small" disabled={!onPrevious} onClick={onPrevious}>
            {words.previous}
          </Button>
          <Button size="small" disabled={!board.nextPageToken} onClick={onNext}>
            {words.next}
          </Button>
        </div>
      )}
    </div>
  );
}

export function LeaderboardsPage() {
  const words = t().leaderboards;
  const query = queryFromAddress();
  // The stream follows the ratings and not the friendships, so it begins once those are known, and again when they change.
  const { data: circle, error } = useCircle("watch", query.friendsOnly);
  const waiting = query.friendsOnly && !circle && !error;
  const watched = useWatch(ScoringService.method.watchLeaderboard, waiting ? undefined : { query });
  useReloadOn(circle && friendsStamp(circle), watched);
  // The last lines stay until the next have come, so that the paging buttons keep the keyboard's focus.
  const latest = useRef<GetLeaderboardResponse | undefined>(undefined);
  if (watched.data || watched.error) latest.current = watched.data?.leaderboard;
  const board = latest.current;
  // Tokens only lead forward, so the way back is remembered here.
  const [pageBefore] = useState(new Map<string, string>());
  const page = queryValue("page");
  const previous = pageBefore.get(page);
  const next = (token: string) => {
    if (token !== page) pageBefore.set(token, page);
    setQuery({ page: token });
  };
  return (
    <Page
      title={t().shell.leaderboards}
      lead={words.lead}
      actions={<EmbedButton subject={{ board: publicBoardQuery() }} />}
    >
      <div class="columns with-side">
        <LeaderboardFilters players={query.players} />
        <Panel
          title={boardTitle(query.players, board?.season)}
          actions={board && <span class="soft">{words.ranked(board.rankedPlayers)}</span>}
        >
          <Loaded from={{ ...watched, data: board }}>
            {(shown) => (
              <>
                <Lines board={shown} />
                <Paging
                  board={shown}
                  onNext={() => next(shown.nextPageToken)}
                  onPrevious={previous === undefined ? undefined : () => setQuery({ page: previous })}
                />
              </>
            )}
          </Loaded>
        </Panel>
      </div>
    </Page>
  );
}

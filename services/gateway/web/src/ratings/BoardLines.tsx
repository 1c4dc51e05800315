import { nameOf } from "../api/accounts";
import { me } from "../api/session";
import type { LeaderboardEntry } from "../gen/otys/scoring/v1/leaderboard_pb";
import { PlayerKind } from "../gen/otys/scoring/v1/rating_pb";
import type { GetLeaderboardResponse } from "../gen/otys/scoring/v1/scoring_service_pb";
import { t } from "../i18n";
import { Badge, DataTable, Rank } from "../ui/Page";
import { PlayerLink } from "../ui/players";

export function isHouseBot({ kind }: LeaderboardEntry): boolean {
  return kind === PlayerKind.HOUSE_BOT;
}

function RecentForm({ entry: { form } }: { entry: LeaderboardEntry }) {
  if (form.length === 0) return null;
  return (
    <span class="recent-form" role="img" aria-label={t().leaderboards.formOf(form.map(({ place }) => place))}>
      {form.map(({ place }, index) => (
        <i key={index} class={place === 1 ? "won" : undefined}>
          {place}
        </i>
      ))}
    </span>
  );
}

function Trend({ entry: { trend, form } }: { entry: LeaderboardEntry }) {
  if (trend === 0) return null;
  return (
    <small
      class={trend > 0 ? "trend up" : "trend down"}
      role="img"
      aria-label={t().leaderboards.trendOf(trend, form.length)}
    >
      {trend > 0 ? "▲" : "▼"} {Math.abs(trend)}
    </small>
  );
}

function Line({ entry }: { entry: LeaderboardEntry }) {
  const words = t().leaderboards;
  return (
    <tr aria-current={entry.accountId === me.value?.id || undefined}>
      <td>
        <Rank rank={entry.rank} />
      </td>
      <th scope="row">
        <div class="board-player">
          <span>
            <PlayerLink id={entry.accountId} name={entry.name} />{" "}
            {entry.provisional && <Badge>{words.provisional}</Badge>}{" "}
            {entry.inactive && <Badge>{words.inactive}</Badge>}
            {entry.unrated && <Badge>{words.notOnBoard}</Badge>}
          </span>
          <RecentForm entry={entry} />
        </div>
      </th>
      <td>
        <b>{entry.unrated ? "–" : entry.rating}</b>
        <Trend entry={entry} />
      </td>
      <td class="wide-only">{!entry.unrated && entry.games}</td>
      <td class="wide-only">{!entry.unrated && entry.wins}</td>
    </tr>
  );
}

/** A house bot is a line across the board, like a depth mark, and no rival on it. */
function Mark({ entry: { accountId, name, rating } }: { entry: LeaderboardEntry }) {
  return (
    <tr class="mark">
      <td colSpan={3}>
        <div>
          <a href={`/player/${accountId}`}>{nameOf(accountId, name)}</a>
          <span class="visually-hidden">{t().leaderboards.mark}</span>
          <span>{rating}</span>
        </div>
      </td>
      <td class="wide-only" colSpan={2} />
    </tr>
  );
}

/** Of a run of bots only those next to a player stay: the next to pass, and the last that was passed. */
function withNearMarks(entries: LeaderboardEntry[]): LeaderboardEntry[] {
  if (entries.every(isHouseBot)) return entries;
  return entries.filter((_, index) => !entries.slice(Math.max(0, index - 1), index + 2).every(isHouseBot));
}

/** A page of a board. What a search found is in no order of rating, and is shown whole. */
export function BoardLines({ board, searching }: { board: GetLeaderboardResponse; searching: boolean }) {
  const words = t().leaderboards;
  const { entries, ownEntry } = board;
  return (
    <DataTable label={t().shell.leaderboards}>
      <thead>
        <tr>
          <th>{words.rank}</th>
          <th class="name">
            <div class="board-player">
              <span>{t().common.player}</span>
              <span class="wide-only">{words.form}</span>
            </div>
          </th>
          <th>{words.rating}</th>
          <th class="wide-only">{words.ratedGames}</th>
          <th class="wide-only">{words.wins}</th>
        </tr>
      </thead>
      <tbody>
        {(searching ? entries : withNearMarks(entries)).map((entry) =>
          isHouseBot(entry) ? (
            <Mark key={entry.accountId} entry={entry} />
          ) : (
            <Line key={entry.accountId} entry={entry} />
          ),
        )}
      </tbody>
      {ownEntry && !searching && !entries.some((entry) => entry.accountId === ownEntry.accountId) && (
        <tfoot>
          <Line entry={ownEntry} />
        </tfoot>
      )}
    </DataTable>
  );
}

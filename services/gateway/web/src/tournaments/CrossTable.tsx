import "./competition.css";
import { nameOf } from "../api/accounts";
import { me } from "../api/session";
import type { TournamentDetails, TournamentSeat, TournamentTable } from "../gen/otys/lobby/v1/tournament_pb";
import { Panel } from "../ui/Page";
import { isInKnockout, isUnderWay } from "./pairings";
import { t } from "./texts";

/** One entrant's record against another: a point for each game in which it was placed higher, and half for a tie. */
interface Duel {
  points: number;
  played: number;
  games: TournamentTable[];
}

function duelsOf(details: TournamentDetails): Map<string, Duel> {
  const duels = new Map<string, Duel>();
  const add = (table: TournamentTable, own: TournamentSeat, other: TournamentSeat) => {
    const key = `${own.accountId} ${other.accountId}`;
    const duel = duels.get(key) ?? { points: 0, played: 0, games: [] };
    duels.set(key, duel);
    duel.games.push(table);
    if (own.place > 0) duel.played++;
    if (own.place > 0 && !own.noShow) duel.points += (1 + Math.sign(other.place - own.place)) / 2;
  };
  for (const { number, tables } of details.rounds)
    for (const table of isInKnockout(details, number) ? [] : tables)
      for (const own of table.seats) for (const other of table.seats) if (own !== other) add(table, own, other);
  return duels;
}

const inHalves = (points: number) => (points % 1 ? `${Math.floor(points) || ""}½` : String(points));

function Cell({ duel, against }: { duel: Duel | undefined; against: string }) {
  if (!duel) return <td />;
  const { points, played, games } = duel;
  const live = games.find(isUnderWay);
  const matchId = (live ?? games.findLast((game) => game.matchId))?.matchId;
  const open = live ? "●" : games.every(({ finished }) => finished) ? "–" : "·";
  const text = played > 0 ? inHalves(points) : open;
  const tone = played > 0 ? ["lost", "level", "won"][1 + Math.sign(2 * points - played)] : "";
  const label = `${against}: ${played > 0 || !live ? text : t().tournaments.states.underWay}`;
  return (
    <td class={[tone, live && "live"].filter(Boolean).join(" ")}>
      {matchId ? (
        <a href={`/match/${matchId}`} aria-label={label} title={label}>
          {text}
        </a>
      ) : (
        text
      )}
    </td>
  );
}

/** A round-robin's results, with a row and a column for each entrant. */
export function CrossTable({ details }: { details: TournamentDetails }) {
  const words = t().competition;
  const duels = duelsOf(details);
  if (duels.size === 0) return null;
  const entrants = details.standings.flatMap(({ account }) =>
    account ? { id: account.id, name: nameOf(account.id, account.name) } : [],
  );
  return (
    <Panel title={words.crossTable}>
      <div class="cross-table" role="region" aria-label={words.crossTable} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <td />
              {entrants.map(({ id, name }, index) => (
                <th key={id} scope="col" title={name} aria-label={name}>
                  {index + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entrants.map((own, index) => (
              <tr key={own.id} aria-current={own.id === me.value?.id || undefined}>
                <th scope="row">
                  <small class="seed">{index + 1}</small> <bdi>{own.name}</bdi>
                </th>
                {entrants.map((other) =>
                  own === other ? (
                    <td key={other.id} class="self" />
                  ) : (
                    <Cell
                      key={other.id}
                      duel={duels.get(`${own.id} ${other.id}`)}
                      against={`${own.name} – ${other.name}`}
                    />
                  ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small class="soft">{words.crossTableHint}</small>
    </Panel>
  );
}

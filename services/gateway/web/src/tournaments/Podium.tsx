import "./competition.css";
import { nameOf } from "../api/accounts";
import type { TournamentDetails, TournamentStanding } from "../gen/otys/lobby/v1/tournament_pb";
import { Badge } from "../ui/Page";
import { Avatar } from "../ui/players";
import { t } from "./texts";

const steps = [1, 2, 3];
const mostOnStep = 4;

const played = ({ games, noShows }: TournamentStanding) => games > noShows;

export const earnsMedal = (standing: TournamentStanding) => played(standing) && !standing.account?.banned;

/** A banned entrant keeps their rank, and so their step, but it has no metal. */
export function Podium({ details }: { details: TournamentDetails }) {
  const winners = details.standings.filter((standing) => steps.includes(standing.rank) && played(standing));
  if (winners.length === 0) return null;
  return (
    <ol class="podium" aria-label={t().competition.podium}>
      {steps.map((step) => {
        const standing = winners.filter(({ rank }) => rank === step);
        return (
          <li key={step} class={`step-${step}${standing.some(earnsMedal) ? "" : " no-medal"}`}>
            {standing.slice(0, mostOnStep).map(
              ({ account }) =>
                account && (
                  <a key={account.id} href={`/player/${account.id}`}>
                    <Avatar id={account.id} large={standing.length === 1} />
                    <bdi>{nameOf(account.id, account.name)}</bdi>
                    {account.banned && <Badge tone="bad">{t().tournaments.banned}</Badge>}
                  </a>
                ),
            )}
            {standing.length > mostOnStep && <small>+{standing.length - mostOnStep}</small>}
            <b>{step}</b>
          </li>
        );
      })}
    </ol>
  );
}

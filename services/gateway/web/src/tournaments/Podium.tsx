import "./competition.css";
import { nameOf } from "../api/accounts";
import type { TournamentDetails, TournamentStanding } from "../gen/otys/lobby/v1/tournament_pb";
import { Avatar } from "../ui/players";
import { t } from "./texts";

const steps = [1, 2, 3];
const mostOnStep = 4;

export const earnsMedal = ({ account, games, noShows }: TournamentStanding) => !account?.banned && games > noShows;

export function Podium({ details }: { details: TournamentDetails }) {
  const winners = details.standings.filter((standing) => steps.includes(standing.rank) && earnsMedal(standing));
  if (winners.length === 0) return null;
  return (
    <ol class="podium" aria-label={t().competition.podium}>
      {steps.map((step) => {
        const standing = winners.filter(({ rank }) => rank === step);
        return (
          <li key={step} class={`step-${step}`}>
            {standing.slice(0, mostOnStep).map(
              ({ account }) =>
                account && (
                  <a key={account.id} href={`/player/${account.id}`}>
                    <Avatar id={account.id} large={standing.length === 1} />
                    <bdi>{nameOf(account.id, account.name)}</bdi>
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

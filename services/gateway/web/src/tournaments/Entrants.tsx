import { isHouseBotId, nameOf } from "../api/accounts";
import { tournaments } from "../api/clients";
import { useAction } from "../api/hooks";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import { Button } from "../ui/Button";
import { Empty, Panel } from "../ui/Page";
import { ErrorNote } from "../ui/Status";
import { Entrant, type StandingsProps } from "./Standings";
import { t } from "./texts";

function CheckIn({ tournamentId, account: { id, name } }: { tournamentId: string; account: Account }) {
  const checkIn = useAction(() => tournaments.checkIn({ tournamentId, accountId: id }));
  return (
    <>
      <Button
        size="small"
        aria-label={t().organising.checkIn(nameOf(id, name))}
        busy={checkIn.busy}
        onClick={checkIn.run}
      >
        {t().tournaments.checkIn}
      </Button>
      <ErrorNote error={checkIn.error} />
    </>
  );
}

/** Who has signed up. The organiser can check in those who are there in person. */
export function Entrants({ tournament, standings, organising }: StandingsProps & { organising: boolean }) {
  const byName = standings.toSorted((a, b) => (a.account?.name ?? "").localeCompare(b.account?.name ?? ""));
  return (
    <Panel title={t().tournaments.entrants(tournament.entrants)}>
      {standings.length === 0 && <Empty text={t().tournaments.noEntrants} />}
      <ul class="list entrants">
        {byName.map((standing) => {
          const { account, checkedIn } = standing;
          return (
            <li key={account?.id}>
              <Entrant tournament={tournament} standing={standing} />
              {organising && tournament.checkInOpen && !checkedIn && account && !isHouseBotId(account.id) && (
                <CheckIn tournamentId={tournament.id} account={account} />
              )}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

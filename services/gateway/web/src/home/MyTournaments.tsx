import { tournaments } from "../api/clients";
import { useLoad } from "../api/hooks";
import { TournamentState, type Tournament } from "../gen/otys/lobby/v1/tournament_pb";
import { t } from "../i18n";
import { TournamentLine } from "../tournaments/describe";
import { Panel } from "../ui/Page";

const maxOwn = 20;
/** Those that are open for entry fill the list up to this length. */
const filledUpTo = 4;

async function load(ownOnly: boolean): Promise<Tournament[]> {
  const { SIGN_UP, RUNNING, PAUSED } = TournamentState;
  const [mine, open] = await Promise.all([
    tournaments.listTournaments({ states: [SIGN_UP, RUNNING, PAUSED], mine: true, pageSize: maxOwn }),
    ownOnly ? { tournaments: [] } : tournaments.listTournaments({ states: [SIGN_UP], pageSize: filledUpTo }),
  ]);
  const others = open.tournaments.filter(({ id }) => !mine.tournaments.some((own) => own.id === id));
  return [...mine.tournaments, ...others].slice(0, Math.max(filledUpTo, mine.tournaments.length));
}

/** The visitor's tournaments, and then those that can be entered. Without any, it takes no room. */
export function MyTournaments({ ownOnly = false }: { ownOnly?: boolean }) {
  const found = useLoad(() => load(ownOnly), []).data ?? [];
  if (found.length === 0) return null;
  return (
    <Panel title={t().tournaments.title} actions={<a href="/tournaments">{t().dashboard.allTournaments}</a>}>
      <ul class="list">
        {found.map((tournament) => (
          <TournamentLine key={tournament.id} tournament={tournament} />
        ))}
      </ul>
    </Panel>
  );
}

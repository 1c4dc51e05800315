import { tournaments } from "../api/clients";
import { me } from "../api/session";
import { TournamentState, type Tournament } from "../gen/otys/lobby/v1/tournament_pb";
import { t } from "../i18n";
import { Page, Panel } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { startText, TournamentTerms } from "./describe";

const pageSize = 20;

export function TournamentLine({ tournament }: { tournament: Tournament }) {
  return (
    <li>
      <div class="grow list-lines">
        <a class="list-link" href={`/tournament/${tournament.id}`}>
          <bdi>{tournament.settings?.name}</bdi>
        </a>
        <small class="soft">
          {[t().tournaments.entrants(tournament.entrants), startText(tournament)].filter(Boolean).join(" · ")}
        </small>
        <TournamentTerms tournament={tournament} />
      </div>
    </li>
  );
}

function List({ title, empty, states }: { title: string; empty: string; states: TournamentState[] }) {
  const load = async (pageToken: string) => {
    const reply = await tournaments.listTournaments({ states, pageSize, pageToken });
    return { items: reply.tournaments, nextPageToken: reply.nextPageToken };
  };
  return (
    <Panel title={title}>
      <Paged load={load} empty={empty}>
        {(tournament) => <TournamentLine key={tournament.id} tournament={tournament} />}
      </Paged>
    </Panel>
  );
}

export function TournamentsPage() {
  const words = t().tournaments;
  const { SIGN_UP, RUNNING, PAUSED, FINISHED, CANCELLED } = TournamentState;
  const create = me.value?.organiser && (
    <a class="button primary" href="/tournaments/new">
      {words.create}
    </a>
  );
  const actions = (
    <>
      <a class="button" href="/leagues">
        {t().leagues.title}
      </a>
      {create}
    </>
  );
  return (
    <Page title={words.title} lead={words.lead} actions={actions}>
      <div class="columns">
        <List title={words.current} empty={words.noneCurrent} states={[SIGN_UP, RUNNING, PAUSED]} />
        <List title={words.past} empty={words.nonePast} states={[FINISHED, CANCELLED]} />
      </div>
      {!create && <p class="soft">{words.becomeOrganiser}</p>}
    </Page>
  );
}

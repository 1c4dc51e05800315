import { tournaments } from "../api/clients";
import { me } from "../api/session";
import { TournamentState } from "../gen/otys/lobby/v1/tournament_pb";
import { t } from "../i18n";
import { Page, Panel } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { TournamentLine } from "./describe";

const pageSize = 20;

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

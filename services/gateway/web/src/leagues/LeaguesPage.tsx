import { me } from "../api/session";
import { t } from "../i18n";
import { Page, Panel } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { leagues } from "./client";
import { LeagueLine } from "./LeagueLine";

const pageSize = 20;

function List({ title, empty, closed }: { title: string; empty: string; closed: boolean }) {
  const load = async (pageToken: string) => {
    const reply = await leagues.listLeagues({ closed, pageSize, pageToken });
    return { items: reply.leagues, nextPageToken: reply.nextPageToken };
  };
  return (
    <Panel title={title}>
      <Paged key={me.value?.id} load={load} empty={empty}>
        {(league) => <LeagueLine key={league.id} league={league} />}
      </Paged>
    </Panel>
  );
}

export function LeaguesPage() {
  const words = t().leagues;
  const create = me.value?.organiser && (
    <a class="button primary" href="/leagues/new">
      {words.create}
    </a>
  );
  return (
    <Page title={words.title} lead={words.lead} actions={create}>
      <div class="columns">
        <List title={t().tournaments.current} empty={words.noneOpen} closed={false} />
        <List title={words.closed} empty={words.noneClosed} closed />
      </div>
      {!create && <p class="soft">{t().tournaments.becomeOrganiser}</p>}
    </Page>
  );
}

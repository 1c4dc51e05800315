import { tournaments } from "../api/clients";
import { me } from "../api/session";
import { t } from "../i18n";
import { navigate } from "../router";
import { Empty, Page } from "../ui/Page";
import { blankDraft, settingsOf, type Draft } from "./draft";
import { TournamentForm } from "./TournamentForm";

async function create(draft: Draft, requestId: string): Promise<void> {
  const { details } = await tournaments.createTournament({ settings: settingsOf(draft), requestId });
  navigate(`/tournament/${details?.tournament?.id ?? ""}`, { replace: true });
}

export function NewTournamentPage() {
  const words = t().tournaments;
  return (
    <Page title={words.create} narrow>
      {me.value?.organiser ? (
        <TournamentForm initial={blankDraft} stage="signUp" submit={words.create} save={create} />
      ) : (
        <Empty text={words.becomeOrganiser} />
      )}
    </Page>
  );
}

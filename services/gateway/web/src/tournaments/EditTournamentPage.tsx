import { useState } from "preact/hooks";
import { tournaments } from "../api/clients";
import { useLoad } from "../api/hooks";
import type { Tournament, TournamentSettings } from "../gen/otys/lobby/v1/tournament_pb";
import { navigate } from "../router";
import { Empty, Page } from "../ui/Page";
import { LoadedPage } from "../ui/Status";
import { isOver, runs } from "./describe";
import { differences, draftOf, settingsOf, type Draft } from "./draft";
import { TournamentForm, type Stage } from "./TournamentForm";
import { t } from "./texts";

function stageOf(tournament: Tournament, knockoutDrawn: boolean): Stage {
  if (isOver(tournament)) return "over";
  if (knockoutDrawn) return "knockout";
  return tournament.currentRound > 0 ? "running" : "signUp";
}

function Editor({
  tournamentId,
  settings,
  stage,
}: {
  tournamentId: string;
  settings: TournamentSettings;
  stage: Stage;
}) {
  const [initial] = useState(draftOf(settings));
  // Only what was changed here is sent, so that an edit from another device stays.
  const save = async (draft: Draft) => {
    const paths = differences(initial, draft);
    if (paths.length > 0)
      await tournaments.updateTournament({ tournamentId, settings: settingsOf(draft), updateMask: { paths } });
    navigate(`/tournament/${tournamentId}`, { replace: true });
  };
  return <TournamentForm initial={initial} stage={stage} submit={t().common.save} save={save} />;
}

export function EditTournamentPage({ tournamentId }: { tournamentId: string }) {
  const words = t().organising;
  const found = useLoad(() => tournaments.getTournament({ tournamentId }), [tournamentId]);
  return (
    <LoadedPage from={found}>
      {({ details: { tournament, bracket = [] } = {} }) => (
        <Page title={words.edit} narrow>
          {tournament?.settings && runs(tournament) ? (
            <Editor
              tournamentId={tournamentId}
              settings={tournament.settings}
              stage={stageOf(tournament, bracket.length > 0)}
            />
          ) : (
            <Empty text={words.notYours} />
          )}
        </Page>
      )}
    </LoadedPage>
  );
}

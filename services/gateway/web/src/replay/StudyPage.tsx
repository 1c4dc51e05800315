import { useLoad } from "../api/hooks";
import { LoadingGame } from "../game/match/MatchPage";
import { Layout } from "../shell/Layout";
import { address } from "../router";
import { fileId, hasOpenedRecord, loadGame } from "./game";
import { OpenRecordPage } from "./OpenRecordPage";
import { Study } from "./Study";

function LoadedStudy({ id }: { id: string }) {
  const { data, error, reload } = useLoad(() => loadGame(id), [id]);
  return data ? <Study game={data} /> : <LoadingGame error={error} onRetry={reload} />;
}

/** The replay, the review and the analysis of a finished match, or of the record that was last opened from a file. */
export function StudyPage({ id }: { id: string }) {
  if (id !== fileId || hasOpenedRecord()) return <LoadedStudy id={id} />;
  // A link to a position in a file still leads there once the file has been chosen.
  return (
    <Layout>
      <OpenRecordPage query={address.value.search} />
    </Layout>
  );
}

import { useLoad } from "../api/hooks";
import { LoadingGame } from "../game/match/LoadingGame";
import { onDemand } from "../onDemand";
import { address } from "../router";
import { Layout } from "../shell/Layout";
import { Pending } from "../shell/Pending";
import { fileId, hasOpenedRecord, loadGame } from "./game";
import { Study } from "./Study";

const opening = onDemand(() => import("./OpenRecordPage"));

function LoadedStudy({ id }: { id: string }) {
  const { data, error, reload } = useLoad(() => loadGame(id), [id]);
  return data ? <Study game={data} /> : <LoadingGame error={error} onRetry={reload} />;
}

/** The replay, the review and the analysis of a finished match, or of the record that was last opened from a file. */
export function StudyPage({ id }: { id: string }) {
  if (id !== fileId || hasOpenedRecord()) return <LoadedStudy id={id} />;
  const pages = opening.module.value;
  // A link to a position in a file still leads there once the file has been chosen.
  return (
    <Layout>
      {pages ? (
        <pages.OpenRecordPage query={address.value.search} />
      ) : (
        <Pending load={opening.load} failed={opening.failed.value} />
      )}
    </Layout>
  );
}

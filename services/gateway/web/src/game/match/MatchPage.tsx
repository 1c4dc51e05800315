import { useEffect, useMemo } from "preact/hooks";
import { useEdition } from "../../api/editions";
import { me } from "../../api/session";
import type { View } from "../../gen/otys/rules/v1/view_pb";
import { Layout } from "../../shell/Layout";
import { FailedPage, Spinner } from "../../ui/Status";
import { MatchTable } from "./MatchTable";
import { Session } from "./Session";

/** What a table's page shows until it has all that it needs. */
export function Arriving({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  return error ? (
    <Layout>
      <FailedPage error={error} onRetry={onRetry} />
    </Layout>
  ) : (
    <main class="ot-arriving">
      <Spinner />
    </main>
  );
}

function WithEdition({ session, view }: { session: Session; view: View }) {
  const { data, error, reload } = useEdition({ hash: view.info?.editionHash });
  return data ? (
    <MatchTable session={session} view={view} edition={data} />
  ) : (
    <Arriving error={error} onRetry={reload} />
  );
}

/** MatchPage is a match for its players and for spectators. */
export function MatchPage({ matchId }: { matchId: string }) {
  // Another account has another seat and other secrets, so it starts afresh.
  const session = useMemo(() => new Session(matchId), [matchId, me.value?.id]);
  useEffect(() => () => session.stop(), [session]);
  const view = session.view.value;
  const error = session.error.value;
  if (!view || error) return <Arriving error={error} onRetry={() => location.reload()} />;
  return <WithEdition session={session} view={view} />;
}

import { useEffect, useMemo, useRef } from "preact/hooks";
import { useEdition } from "../../api/editions";
import { me } from "../../api/session";
import type { View } from "../../gen/otys/rules/v1/view_pb";
import { goOnAs } from "../../practice/TakeBack";
import { LoadingGame } from "./LoadingGame";
import { MatchGame } from "./MatchGame";
import { Session } from "./Session";

function WithEdition(props: { session: Session; view: View; openedAs: string | undefined }) {
  const { data, error, reload } = useEdition({ hash: props.view.info?.editionHash });
  return data ? <MatchGame {...props} edition={data} /> : <LoadingGame error={error} onRetry={reload} />;
}

/** MatchPage is a match for its players and for spectators. */
export function MatchPage({ matchId }: { matchId: string }) {
  // Another account has another seat and other secrets, so it starts afresh.
  const session = useMemo(() => new Session(matchId), [matchId, me.value?.id]);
  useEffect(() => () => session.stop(), [session]);
  const openedAs = useRef(me.value?.id);
  const view = session.view.value;
  const error = session.error.value;
  // A turn may have been taken back in another tab, or before this link was opened.
  const nextId = view?.result?.continuedIn;
  useEffect(() => {
    if (nextId) goOnAs(nextId, matchId);
  }, [nextId]);
  if (!view || error || nextId)
    return <LoadingGame error={error ?? session.paused.value} onRetry={() => location.reload()} />;
  if (view.yourSeat) openedAs.current = me.value?.id;
  return <WithEdition session={session} view={view} openedAs={openedAs.current} />;
}

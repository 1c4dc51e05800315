import { useEffect } from "preact/hooks";
import { matches } from "../api/clients";
import { useLoad } from "../api/hooks";
import { me } from "../api/session";
import { myMatches } from "../shell/waitingMatches";
import { recall, remember } from "../storage";

/** Whether the visitor has ever had a game; undefined while that is being found out. A browser remembers a yes. */
export function useHasPlayed(): boolean | undefined {
  const accountId = me.value?.id;
  const running = myMatches.value;
  const known = accountId !== undefined && (recall("played") === accountId || Boolean(running?.data?.length));
  const mustAsk = accountId !== undefined && !known && running?.data !== undefined;
  const past = useLoad(
    async () => (mustAsk ? (await matches.listMatches({ accountId, pageSize: 1 })).matches.length > 0 : undefined),
    [accountId, mustAsk],
  );
  const played = known || past.data;
  useEffect(() => {
    if (played) remember("played", accountId);
  }, [played, accountId]);
  return played ?? (!accountId || past.error || running?.error ? false : undefined);
}

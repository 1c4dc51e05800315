import { scoring } from "../api/clients";
import { useLoad, type Loading } from "../api/hooks";
import { me } from "../api/session";
import type { GetClimbResponse } from "../gen/otys/scoring/v1/scoring_service_pb";

/** The house bots to beat, and which of them the visitor has beaten. */
export function useClimb(): Loading<GetClimbResponse> {
  const accountId = me.value?.id;
  return useLoad(() => scoring.getClimb({ accountId }), [accountId]);
}

import { createClient } from "@connectrpc/connect";
import { useLoad, type Loading } from "../api/hooks";
import { me } from "../api/session";
import { transport } from "../api/transport";
import { OwnEditionService, type OwnEdition } from "../gen/otys/rules/v1/own_edition_service_pb";

export const ownEditions = createClient(OwnEditionService, transport);

/** The visitor's editions. Somebody who is not signed in has none. */
export function useOwnEditions(): Loading<OwnEdition[]> {
  return useLoad(async () => (me.value ? (await ownEditions.listOwnEditions({})).editions : []), [me.value?.id]);
}

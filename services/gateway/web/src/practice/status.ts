import { createClient } from "@connectrpc/connect";
import { useLoad } from "../api/hooks";
import { transport } from "../api/transport";
import { PracticeService } from "../gen/otys/practice/v1/practice_service_pb";

export const practice = createClient(PracticeService, transport);

let known: boolean | undefined;

/** Whether the server has practice; undefined until it has said so. A tab asks once. */
export function usePracticeOn(): boolean | undefined {
  return useLoad(async () => (known ??= (await practice.getStatus({})).on), []).data ?? known;
}

import { useMemo } from "preact/hooks";
import { newRequestId } from "../api/clients";
import { ensureAccount } from "../api/session";
import type { EditionProblem } from "../gen/otys/rules/v1/edition_service_pb";
import { navigate } from "../router";
import { ownEditions } from "./client";

type Start = { name?: string; copyOf?: string } | { file: Uint8Array };

/** Makes an edition and opens its editor. What it returns is the problems of a file that cannot be one. */
export function useCreateEdition(): (start: Start) => Promise<EditionProblem[]> {
  const requestId = useMemo(newRequestId, []);
  return async (start) => {
    await ensureAccount();
    const { edition, fileProblems } = await ownEditions.createOwnEdition({ ...start, requestId });
    if (edition) navigate(`/edition/${edition.id}`);
    return fileProblems;
  };
}

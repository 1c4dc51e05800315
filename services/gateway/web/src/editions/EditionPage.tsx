import { Code } from "@connectrpc/connect";
import { useEffect } from "preact/hooks";
import { builtInName, useEdition } from "../api/editions";
import { codeOf } from "../api/errors";
import { useLoad } from "../api/hooks";
import type { Edition } from "../gen/otys/rules/v1/edition_pb";
import type { GetSharedEditionResponse } from "../gen/otys/rules/v1/own_edition_service_pb";
import { LoadedPage } from "../ui/Status";
import { ownEditions } from "./client";
import { keeperOf, type DraftKeeper } from "./DraftKeeper";
import { Editor } from "./Editor";
import { SharedEdition } from "./SharedEdition";

interface Found {
  keeper?: DraftKeeper;
  shared?: GetSharedEditionResponse;
}

async function find(id: string): Promise<Found> {
  try {
    const { edition } = await ownEditions.getOwnEdition({ id });
    return { keeper: edition && keeperOf(edition) };
  } catch (error) {
    if (![Code.PermissionDenied, Code.Unauthenticated].includes(codeOf(error))) throw error;
    return { shared: await ownEditions.getSharedEdition({ id }) };
  }
}

function Content({ found: { keeper, shared }, house }: { found: Found; house: Edition }) {
  if (keeper) return <Editor key={keeper.stored.value.id} keeper={keeper} house={house} />;
  return shared?.edition ? <SharedEdition shared={shared} edition={shared.edition} house={house} /> : null;
}

/** One address is the editor for an edition's owner, and its link for everybody else. */
export function EditionPage({ id }: { id: string }) {
  const found = useLoad(() => find(id), [id]);
  const house = useEdition({ name: builtInName });
  const isOwn = found.data?.keeper !== undefined;
  // The owner may have gone on with it on another device.
  useEffect(() => {
    const refresh = () => document.hidden || !isOwn || found.reload();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [isOwn]);
  return (
    <LoadedPage from={found}>
      {(data) => <LoadedPage from={house}>{(builtIn) => <Content found={data} house={builtIn} />}</LoadedPage>}
    </LoadedPage>
  );
}

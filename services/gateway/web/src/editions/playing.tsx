import { useMemo } from "preact/hooks";
import { newRequestId, tables } from "../api/clients";
import { useAction, type Action } from "../api/hooks";
import { ensureAccount } from "../api/session";
import { navigate } from "../router";
import { rulesAddress } from "../rules/addresses";
import { goToTable } from "../tables/goToTable";
import { Button } from "../ui/Button";
import { Panel } from "../ui/Page";
import { ErrorNote } from "../ui/Status";
import { t } from "./texts";

/** Gives the name by which a table chooses the edition as it is now, or "" if it cannot be played. */
export type PlayName = () => Promise<string>;

/** Starts a private game against a bot. */
export function useTry(playName: PlayName): Action<[]> {
  const attempt = useMemo(newRequestId, []);
  return useAction(async () => {
    const edition = await playName();
    if (!edition) return;
    await ensureAccount();
    // Trying again after a lost reply makes no second game, unless the edition has changed.
    const requestId = attempt + edition.slice(-16);
    goToTable(await tables.createTable({ players: 2, bots: ["easy"], private: true, options: { edition }, requestId }));
  });
}

export function PlayPanel({ playName }: { playName: PlayName }) {
  const words = t().editions;
  const go = useAction(async (address: (edition: string) => string) => {
    const edition = await playName();
    if (edition) navigate(address(edition));
  });
  return (
    <Panel title={t().shell.play}>
      <p>{words.playHint}</p>
      <div class="row">
        <Button onClick={() => go.run((edition) => `/new?edition=${encodeURIComponent(edition)}`)}>
          {t().newTable.title}
        </Button>
        <Button onClick={() => go.run((edition) => rulesAddress("rules", edition))}>{words.readRules}</Button>
      </div>
      <ErrorNote error={go.error} />
    </Panel>
  );
}

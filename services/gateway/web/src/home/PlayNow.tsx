import { useMemo, useState } from "preact/hooks";
import { newRequestId, tables } from "../api/clients";
import { useAction } from "../api/hooks";
import { ensureAccount } from "../api/session";
import { t } from "../i18n";
import { recall, remember } from "../storage";
import { goToTable } from "../tables/goToTable";
import { Button } from "../ui/Button";
import { Choice, playerCounts } from "../ui/forms";
import { ErrorNote } from "../ui/Status";

const strengths = ["easy", "medium", "hard"] as const;

/** One click to a game against bots, as strong and as many as last time. */
export function PlayNow() {
  const words = t().home;
  const [strength, setStrength] = useState(strengths.find((each) => each === recall("strength")) ?? "easy");
  const [players, setPlayers] = useState(playerCounts.find(({ label }) => label === recall("players"))?.value ?? 2);
  const requestId = useMemo(newRequestId, [strength, players]);
  const play = useAction(async () => {
    remember("strength", strength);
    remember("players", String(players));
    await ensureAccount();
    goToTable(await tables.createTable({ players, bots: Array<string>(players - 1).fill(strength), requestId }));
  });
  return (
    <div class="play-now stack">
      <div class="row">
        <Choice
          label={words.strength}
          value={strength}
          onChange={setStrength}
          options={strengths.map((value) => ({ value, label: words.strengths[value] }))}
        />
        <Choice label={t().common.players} value={players} onChange={setPlayers} options={playerCounts} />
      </div>
      <ErrorNote error={play.error} />
      <div class="row">
        <Button kind="primary" size="large" busy={play.busy} onClick={play.run}>
          {words.playNow}
        </Button>
        <a class="button large" href="/learn">
          {words.learn}
        </a>
      </div>
    </div>
  );
}

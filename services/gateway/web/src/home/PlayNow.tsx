import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { newRequestId, tables } from "../api/clients";
import { useAction, type Action } from "../api/hooks";
import { ensureAccount } from "../api/session";
import { t } from "../i18n";
import { recall, remember } from "../storage";
import { goToTable } from "../tables/goToTable";
import { Button } from "../ui/Button";
import { Choice, playerCounts } from "../ui/forms";
import { ErrorNote } from "../ui/Status";

const strengths = ["easy", "medium", "hard"] as const;

const strength = signal(strengths.find((each) => each === recall("strength")) ?? "easy");
const players = signal(playerCounts.find(({ label }) => label === recall("players"))?.value ?? 2);

/** Starts a game against bots, as strong and as many as last time. */
export function usePlayBots(): Action<[]> {
  const requestId = useMemo(newRequestId, [strength.value, players.value]);
  return useAction(async () => {
    remember("strength", strength.value);
    remember("players", String(players.value));
    const table = { players: players.value, bots: Array<string>(players.value - 1).fill(strength.value), requestId };
    await ensureAccount();
    goToTable(await tables.createTable({ ...table, options: { defaultEdition: true } }));
  });
}

/** One click to a game against bots. */
export function PlayNow() {
  const words = t().home;
  const play = usePlayBots();
  return (
    <div class="play-now stack">
      <div class="row">
        <Choice
          label={words.strength}
          value={strength.value}
          onChange={(value) => (strength.value = value)}
          options={strengths.map((value) => ({ value, label: words.strengths[value] }))}
        />
        <Choice
          label={t().common.players}
          value={players.value}
          onChange={(value) => (players.value = value)}
          options={playerCounts}
        />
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

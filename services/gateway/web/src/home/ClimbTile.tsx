import { useMemo } from "preact/hooks";
import { nameOf } from "../api/accounts";
import { newRequestId, tables } from "../api/clients";
import { useAction } from "../api/hooks";
import { ensureAccount } from "../api/session";
import { useClimb } from "../bots/climb";
import type { ClimbBot } from "../gen/otys/scoring/v1/scoring_service_pb";
import { t } from "../i18n";
import { goToTable } from "../tables/goToTable";
import { ErrorNote } from "../ui/Status";
import { Tile } from "./Tile";

const divers = ["explorer", "tech"];

/** A bar for each bot, each higher than the last. */
function Progress({ bots, next }: { bots: ClimbBot[]; next?: ClimbBot }) {
  const label = t().climb.progress(bots.filter(({ wins }) => wins > 0).length, bots.length);
  return (
    <span class="climb" role="img" aria-label={label} title={label}>
      {bots.map(({ accountId, wins }, index) => (
        <i
          key={accountId}
          class={wins > 0 ? "beaten" : accountId === next?.accountId ? "next" : undefined}
          style={{ "--height": (index + 2) / (bots.length + 1) }}
        />
      ))}
    </span>
  );
}

/** One tap to a rated game against the next bot to beat. After the last, it offers that one again. */
export function ClimbTile() {
  const words = t().climb;
  const { bots = [], next } = useClimb().data ?? {};
  const rival = next ?? bots.at(-1);
  const requestId = useMemo(newRequestId, [rival?.accountId]);
  const play = useAction(async (botId: string) => {
    await ensureAccount();
    goToTable(await tables.createTable({ players: 2, bots: [botId], rated: true, requestId }));
  });
  if (!rival) return null;
  const name = nameOf(rival.accountId);
  return (
    <Tile
      divers={divers}
      title={next ? words.next(name) : words.done}
      onPress={() => play.run(rival.accountId)}
      busy={play.busy}
      below={<ErrorNote error={play.error} />}
    >
      {next ? words.offer(rival.rating) : words.again} <Progress bots={bots} next={next} />
    </Tile>
  );
}

import { useState } from "preact/hooks";
import { download } from "../download";
import { EmbedButton } from "../embedding/EmbedButton";
import { Tool } from "../game/match/GameFrame";
import { Menu } from "../game/match/Menu";
import { Dialog } from "../ui/Dialog";
import { ShareLink } from "../ui/ShareLink";
import type { Cursor } from "./cursor";
import { fileId, type Game } from "./game";
import { t } from "./texts";

/** The buttons of the top bar: the position's link, the record, and the settings. */
export function Tools({ game, cursor }: { game: Game; cursor: Cursor }) {
  const words = t().analysis;
  const [sharing, share] = useState(false);
  // The link names the seat, since whoever follows it has another or none.
  const query = Object.entries({ ...cursor.query, seat: String(cursor.seat) }).filter(([, value]) => value);
  return (
    <>
      <Tool sign="link" label={words.link} onPress={() => share(true)} />
      <Tool sign="download" label={t().common.download} onPress={() => download(`otys-${game.id}.json`, game.record)} />
      <Menu />
      {sharing && (
        <Dialog title={words.link} onClose={() => share(false)}>
          <div class="stack">
            {game.id === fileId && <p class="note warn">{words.linkNeedsFile}</p>}
            <ShareLink label={words.address} path={`/replay/${game.id}?${new URLSearchParams(query).toString()}`} />
            {game.id !== fileId && <EmbedButton subject={{ matchId: game.id, move: cursor.seq }} />}
          </div>
        </Dialog>
      )}
    </>
  );
}

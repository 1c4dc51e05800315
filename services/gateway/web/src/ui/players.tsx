import { accountOf, houseBotOf, nameOf } from "../api/accounts";
import { t } from "../i18n";
import { DiverArt } from "../table";
import { Badge } from "./Page";

const faces = ["explorer", "plant", "metal", "trader", "engineer", "spy", "fuel"];
const robotFace = "tech";

function isBot(id: string): boolean {
  return houseBotOf(id) !== undefined || accountOf(id)?.bot === true;
}

/** An account's picture: one of the divers, chosen by its id. With no id, it is an empty seat. */
export function Avatar({ id, large }: { id?: string; large?: boolean }) {
  const hash = Array.from(id ?? "").reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return (
    <span
      class={["avatar", large && "large", !id && "vacant"].filter(Boolean).join(" ")}
      style={{ "--hue": hash % 360 }}
    >
      {id && <DiverArt diver={isBot(id) ? robotFace : (faces[hash % faces.length] ?? "")} />}
    </span>
  );
}

interface NameProps {
  id: string;
  /** The account's stored name, if it is at hand. */
  name?: string;
}

/** An account's picture and name. A house bot's name says by itself that it is a bot. */
export function PlayerName({ id, name }: NameProps) {
  return (
    <>
      <Avatar id={id} />
      <bdi>{nameOf(id, name)}</bdi> {!houseBotOf(id) && isBot(id) && <Badge>{t().common.bot}</Badge>}
    </>
  );
}

export function PlayerLink(props: NameProps) {
  return (
    <a class="player" href={`/player/${props.id}`}>
      <PlayerName {...props} />
    </a>
  );
}

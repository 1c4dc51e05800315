import { accountOf, houseBotOf, nameOf } from "../api/accounts";
import { t } from "../i18n";
import { DiverArt } from "../game/art/DiverArt";
import { Badge } from "./Page";

const faces = ["explorer", "plant", "metal", "trader", "engineer", "spy", "fuel"];
const robotFace = "tech";
const houseBotHues = { random: 260, easy: 130, medium: 40, hard: 0 };

function isBot(id: string): boolean {
  return houseBotOf(id) !== undefined || accountOf(id)?.bot === true;
}

interface FaceProps {
  /** Any number; it chooses the diver and the colour. */
  look: number;
  robot?: boolean;
  large?: boolean;
}

export function Face({ look, robot, large }: FaceProps) {
  return (
    <span class={large ? "avatar large" : "avatar"} style={{ "--hue": look % 360 }}>
      <DiverArt diver={robot ? robotFace : (faces[look % faces.length] ?? "")} />
    </span>
  );
}

/** An account's picture, which follows from its id. With no id, it is an empty seat. */
export function Avatar({ id, large }: { id?: string; large?: boolean }) {
  if (!id) return <span class="avatar vacant" />;
  const houseBot = houseBotOf(id);
  const hash = Array.from(id).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return <Face look={houseBot ? houseBotHues[houseBot] : hash} robot={isBot(id)} large={large} />;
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

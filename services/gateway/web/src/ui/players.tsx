import { accountOf, houseBotOf, isHouseBotId, nameOf } from "../api/accounts";
import { t } from "../i18n";
import { DiverArt } from "../game/art/DiverArt";
import { Badge } from "./Page";

export const faces = ["explorer", "plant", "metal", "trader", "engineer", "spy", "fuel"];
const robotFace = "tech";
const houseBotHues = {
  random: 260,
  novice: 175,
  easy: 130,
  hasty: 80,
  medium: 40,
  steady: 205,
  sharp: 230,
  shrewd: 295,
  tough: 330,
  hard: 0,
  master: 55,
};

function isBot(id: string): boolean {
  return isHouseBotId(id) || accountOf(id)?.bot === true;
}

/** A diver on a colour. */
export interface Look {
  diver: string;
  hue: number;
}

function lookFrom(number: number, robot = false): Look {
  return { diver: robot ? robotFace : (faces[number % faces.length] ?? ""), hue: number % 360 };
}

/** The picture that an account chose, or else one that follows from its id. */
export function lookOf(id: string): Look {
  const houseBot = houseBotOf(id);
  if (houseBot) return lookFrom(houseBotHues[houseBot], true);
  const chosen = accountOf(id)?.avatar;
  if (chosen) return { diver: chosen.diver, hue: chosen.hue };
  const hash = Array.from(id).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return lookFrom(hash, isBot(id));
}

export function Portrait({ diver, hue, large }: Look & { large?: boolean }) {
  return (
    <span class={large ? "avatar large" : "avatar"} style={{ "--hue": hue }}>
      <DiverArt diver={diver} />
    </span>
  );
}

interface FaceProps {
  /** Any number; it chooses the diver and the colour. */
  look: number;
  robot?: boolean;
  large?: boolean;
}

export function Face({ look, robot, large }: FaceProps) {
  return <Portrait {...lookFrom(look, robot)} large={large} />;
}

/** An account's picture. With no id, it is an empty seat. */
export function Avatar({ id, large }: { id?: string; large?: boolean }) {
  return id ? <Portrait {...lookOf(id)} large={large} /> : <span class="avatar vacant" />;
}

interface NameProps {
  id: string;
  /** The account's stored name, if it is at hand. */
  name?: string;
}

/** An account's picture and name. A built-in bot's name says by itself that it is a bot. */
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

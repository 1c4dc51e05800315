import { t } from "../../i18n";
import { listOf } from "../../i18n/format";
import { KeyArt } from "../art/KeyArt";
import { classes } from "../classes";
import { boardOf, diverEffects, diverOn, sponsorEffects, upTo } from "../lookup";
import { capitalised, diverName, effectsText, keyName } from "../words/tiles";
import { useScene, type Scene } from "./context";
import { sponsorOn } from "./Shaft";
import { Spot } from "./Spot";
import { spots } from "./spots";

/** A key's name for animation. Neutral keys all look alike, so they are not animated. */
export const keyPiece = (seat: number, key: string) => (key === "neutral" ? undefined : `key:${seat}:${key}`);

/** The key that a seat has in play on a level, if any. */
export function keyInPlay({ position: { turn } }: Scene, seat: number, level: number): string | undefined {
  return turn?.seat === seat && turn.level === level && turn.key ? turn.key : undefined;
}

function outlookText(scene: Scene, level: number): string {
  const { edition, position, focus } = scene;
  const { sponsor, advanced } = sponsorOn(scene, level);
  const diver = diverOn(position, focus, level);
  const upgraded = boardOf(position, focus).upgraded.includes(diver);
  return [
    `${t().game.tiles.sponsor}: ${effectsText(sponsorEffects(edition, sponsor, advanced))}`,
    `${diverName(diver)}: ${effectsText(diverEffects(edition, diver, upgraded))}`,
  ].join("\n");
}

/** The place between a level's sponsor and diver. It holds the level's key, or the X key that is played there. */
export function Socket({ level }: { level: number }) {
  const scene = useScene();
  const { position, focus, offers } = scene;
  const words = t().game;
  const own = boardOf(position, focus).keys.includes(String(level)) ? String(level) : undefined;
  const placing = ["x", "neutral"].find((key) => offers?.chosen.includes(spots.key(key)));
  const inPlay = keyInPlay(scene, focus, level);
  const shown = placing ?? inPlay ?? own;
  const title = placing ? words.moves.keyOn(keyName(placing), level) : capitalised(keyName(String(level)));
  return (
    <Spot
      id={spots.key(level)}
      class={classes("ot-socket", { turned: inPlay !== undefined })}
      title={title}
      text={(shown ? "" : `${words.board.keySpent}\n`) + outlookText(scene, level)}
    >
      <span class="ot-keyhole" aria-hidden="true">
        {level}
      </span>
      {shown && (
        <span data-piece={placing ? undefined : keyPiece(focus, shown)}>
          <KeyArt name={shown} />
        </span>
      )}
    </Spot>
  );
}

/** The own X key and the neutral keys of the large board. */
export function XKeys() {
  const { position, focus } = useScene();
  const words = t().game;
  const { keys, neutralKeys } = boardOf(position, focus);
  return (
    <div class="ot-x-keys">
      <Spot id={spots.key("x")} class="ot-socket" title={capitalised(words.keys.x)} text={words.board.xKeyRule}>
        <span class="ot-keyhole" aria-hidden="true">
          X
        </span>
        {keys.includes("x") && (
          <span data-piece={keyPiece(focus, "x")}>
            <KeyArt name="x" />
          </span>
        )}
      </Spot>
      <Spot
        id={spots.key("neutral")}
        class={classes("ot-socket", { bare: neutralKeys === 0 })}
        title={words.amounts.neutralKeys(neutralKeys)}
        text={`${words.board.xKeyRule} ${words.board.neutralKeyRule}`}
      >
        <KeyArt name="neutral" />
        <b class="ot-tally">{neutralKeys}</b>
      </Spot>
    </div>
  );
}

/** The keys that a rival can still play. */
export function KeyRing({ seat }: { seat: number }) {
  const { edition, position } = useScene();
  const words = t().game;
  const { keys } = boardOf(position, seat);
  const all = [...upTo(edition.levelCapacity.length).map(String), "x"];
  return (
    <Spot class="ot-key-ring" title={words.board.playableKeys} text={capitalised(listOf(keys.map(keyName)))}>
      {all.map((key) => (
        <span key={key} class="ot-key-slot">
          {keys.includes(key) && <KeyArt name={key} short />}
        </span>
      ))}
    </Spot>
  );
}

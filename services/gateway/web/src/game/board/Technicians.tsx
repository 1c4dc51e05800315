import { t } from "../../i18n";
import { Icon } from "../art/Icon";
import { KeyArt } from "../art/KeyArt";
import { classes } from "../classes";
import { boardOf, upTo } from "../lookup";
import { capitalised, keyName } from "../words/tiles";
import { useScene } from "./context";
import { keyPiece } from "./Keys";
import { Spot } from "./Spot";
import { spots } from "./spots";

function useTechnicians(seat: number) {
  const { edition, position } = useScene();
  const words = t().game.board;
  const { mechanicSpace, hackerSpace, hackerTrack, neutralKeys } = boardOf(position, seat);
  const range = edition.mechanic[mechanicSpace - 1] ?? 0;
  const count = edition.hacker[hackerSpace - 1] ?? 0;
  return {
    hackerTrack,
    neutralKeys,
    mechanic: {
      name: "mechanic",
      title: words.mechanic,
      text: words.mechanicRule(range),
      values: edition.mechanic,
      space: mechanicSpace,
      value: range,
    },
    hacker: {
      name: "hacker",
      title: words.hacker,
      text: words.hackerRule(count, hackerTrack.length),
      values: edition.hacker,
      space: hackerSpace,
      value: count,
    },
  };
}

function Track({ name, title, text, values, space }: ReturnType<typeof useTechnicians>["mechanic"]) {
  return (
    <Spot id={spots.technician(name)} class="ot-technician" title={title} text={text}>
      <Icon name={name} />
      <span class="ot-technician-name">{title}</span>
      <span class="ot-steps" aria-hidden="true">
        {values.map((value, index) => (
          <span key={index} class={classes("ot-step", { current: index + 1 === space })}>
            {value}
          </span>
        ))}
      </span>
    </Spot>
  );
}

/** The large board's Hacker, with the keys that wait on its track, and its Mechanic. */
export function Technicians() {
  const { focus } = useScene();
  const { mechanic, hacker, hackerTrack } = useTechnicians(focus);
  return (
    <>
      <div class="ot-console">
        <Track {...hacker} />
        <div class="ot-spent">
          {upTo(Math.max(hacker.value, hackerTrack.length)).map((space) => {
            const key = hackerTrack[space - 1];
            return (
              <span key={space} class="ot-key-slot">
                {key && (
                  <Spot
                    id={spots.spentKey(key)}
                    piece={keyPiece(focus, key)}
                    title={capitalised(keyName(key))}
                    text={t().game.board.keySpent}
                  >
                    <KeyArt name={key} short />
                  </Spot>
                )}
              </span>
            );
          })}
        </div>
      </div>
      <div class="ot-console is-mechanic">
        <Track {...mechanic} />
      </div>
    </>
  );
}

/** A rival's technicians and neutral keys, as numbers. */
export function Gauges({ seat }: { seat: number }) {
  const { mechanic, hacker, hackerTrack, neutralKeys } = useTechnicians(seat);
  return (
    <div class="ot-gauges">
      <Spot title={hacker.title} text={hacker.text}>
        <Icon name="hacker" />
        {hackerTrack.length}/{hacker.value}
      </Spot>
      <Spot title={mechanic.title} text={mechanic.text}>
        <Icon name="mechanic" />
        {mechanic.value}
      </Spot>
      <Spot title={t().game.amounts.neutralKeys(neutralKeys)}>
        <Icon name="neutralKeys" />
        {neutralKeys}
      </Spot>
    </div>
  );
}

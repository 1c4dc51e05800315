import { t } from "../../i18n";
import { Icon } from "../art/Icon";
import { boardOf, diverEffects, surfacePositions, upTo } from "../lookup";
import { DiverTile } from "../pieces/Tiles";
import { placeName } from "../words/happenings";
import { diverName, effectsText } from "../words/tiles";
import { useScene } from "./context";
import { Spot } from "./Spot";
import { spots } from "./spots";

/** The diver at a position of a seat's column. */
export function Diver({ seat, at, small }: { seat: number; at: number; small?: boolean }) {
  const { edition, position, offers } = useScene();
  const words = t().game.tiles;
  const board = boardOf(position, seat);
  const diver = board.column[at - 1] ?? "";
  const upgraded = board.upgraded.includes(diver);
  const id = spots.diver(seat, diver);
  const now = effectsText(diverEffects(edition, diver, upgraded));
  return (
    <Spot
      key={diver}
      id={id}
      piece={id}
      title={`${upgraded ? words.upgradedDiver(diverName(diver)) : diverName(diver)}, ${placeName(at)}`}
      text={upgraded ? now : `${now}\n${words.onceUpgraded(effectsText(diverEffects(edition, diver, true)))}`}
    >
      <DiverTile edition={edition} diver={diver} upgraded={upgraded} small={small} />
      {offers?.quiet.has(id) && (
        <span class="ot-propeller">
          <Icon name="mechanic" />
        </span>
      )}
    </Spot>
  );
}

/** The boat with the divers at the surface. The next to dive stands above the column. */
export function Boat({ seat }: { seat: number }) {
  return (
    <div class="ot-boat">
      {upTo(surfacePositions).map((at) => (
        <Diver key={at} seat={seat} at={at} small />
      ))}
    </div>
  );
}

import type { ComponentChild } from "preact";
import { t } from "../../i18n";
import { KeyArt } from "../art/KeyArt";
import { seatColour } from "../art/Pawn";
import { classes } from "../classes";
import { surfacePositions, upTo } from "../lookup";
import { seatName } from "../words/happenings";
import { useScene, type Scene } from "./context";
import { Boat, Diver } from "./Divers";
import { Backs, Hold } from "./Hold";
import { keyInPlay, KeyRing, Socket, XKeys } from "./Keys";
import { Plate } from "./Plate";
import { Gauges, Technicians } from "./Technicians";

function activeLevel({ position: { turn } }: Scene, seat: number): number {
  return turn?.seat === seat || turn?.followers[0] === seat ? turn.level : 0;
}

/** The board of the seat in focus, with its keys beside the colony's sponsors. */
export function LargeBoard({ extra }: { extra: ComponentChild }) {
  const scene = useScene();
  const { edition, names, focus: seat, previewLevel } = scene;
  const active = previewLevel || activeLevel(scene, seat);
  return (
    <section
      class="ot-large ot-column"
      style={{ "--seat": seatColour(seat) }}
      aria-label={t().game.board.of(seatName(names, seat), seat)}
    >
      <div class="ot-head">
        <Plate seat={seat} extra={extra} />
        <Boat seat={seat} />
      </div>
      {upTo(edition.levelCapacity.length).map((level) => (
        <div key={level} class={classes("ot-level", { active: level === active })}>
          <Socket level={level} />
          <Diver seat={seat} at={level + surfacePositions} />
          <Hold seat={seat} level={level} />
          <Backs seat={seat} level={level} />
        </div>
      ))}
      <div class="ot-floor">
        <XKeys />
        <Technicians />
      </div>
    </section>
  );
}

export function RivalBoard({ seat, extra, onPick }: { seat: number; extra: ComponentChild; onPick?: () => void }) {
  const scene = useScene();
  const { edition, names, position } = scene;
  return (
    <section
      class={classes("ot-rival ot-column", { moving: position.turn?.seat === seat })}
      style={{ "--seat": seatColour(seat) }}
      aria-label={t().game.board.of(seatName(names, seat), seat)}
    >
      <div class="ot-head">
        <Plate seat={seat} extra={extra} onPress={onPick} />
        <Boat seat={seat} />
      </div>
      {upTo(edition.levelCapacity.length).map((level) => {
        const key = keyInPlay(scene, seat, level);
        return (
          <div key={level} class={classes("ot-level", { active: level === activeLevel(scene, seat) })}>
            <Diver seat={seat} at={level + surfacePositions} small={position.boards.length > 2} />
            <Hold seat={seat} level={level} />
            <Backs seat={seat} level={level} />
            {key && (
              <span class="ot-played-key">
                <KeyArt name={key} short />
              </span>
            )}
          </div>
        );
      })}
      <div class="ot-floor">
        <KeyRing seat={seat} />
        <Gauges seat={seat} />
      </div>
    </section>
  );
}

import type { ComponentChild } from "preact";
import { t } from "../../i18n";
import { KeyArt } from "../art/KeyArt";
import { seatColour } from "../art/Pawn";
import { Sign } from "../art/Sign";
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

/** The board of the seat in focus, with its keys beside the colony's sponsors. An enlarged rival's has a way back. */
export function LargeBoard({ extra, onBack }: { extra: ComponentChild; onBack?: () => void }) {
  const scene = useScene();
  const { edition, names, focus: seat, previewLevel } = scene;
  const active = previewLevel || activeLevel(scene, seat);
  return (
    <section
      class={classes("ot-large ot-column", { visited: onBack !== undefined })}
      style={{ "--seat": seatColour(seat) }}
      aria-label={t().game.board.of(seatName(names, seat), seat)}
    >
      <div class="ot-head">
        <Plate seat={seat} extra={extra} />
        <Boat seat={seat} />
        {onBack && (
          <button type="button" class="ot-button ot-go-back" onClick={onBack}>
            <Sign name="close" />
            {t().game.board.back}
          </button>
        )}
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

interface RivalProps {
  seat: number;
  extra: ComponentChild;
  /** Makes it the board in focus. */
  onPick?: () => void;
  /** Whether the large board shows this rival for a moment, which only a narrow board offers. */
  enlarged: boolean;
  onEnlarge: () => void;
}

/** A column beside the large board, or on a narrow board a strip under it. */
export function RivalBoard({ seat, extra, onPick, enlarged, onEnlarge }: RivalProps) {
  const scene = useScene();
  const { edition, names, position } = scene;
  return (
    <section
      class={classes("ot-rival ot-column", { moving: position.turn?.seat === seat, enlarged })}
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
      <button
        type="button"
        class="ot-enlarge"
        aria-label={t().game.board.enlarge(seatName(names, seat))}
        aria-pressed={enlarged}
        onClick={onEnlarge}
      />
    </section>
  );
}

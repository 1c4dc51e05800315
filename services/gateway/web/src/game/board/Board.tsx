import type { ComponentChild } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import { HappeningCode, type Happening } from "../../gen/otys/rules/v1/happening_pb";
import type { Position } from "../../gen/otys/rules/v1/position_pb";
import { ColonyArt, SeaArt, SkyArt } from "../art/Scenery";
import { boardOf, upTo } from "../lookup";
import { moveFocus } from "./arrowKeys";
import { SceneContext, type Offers, type Scene } from "./context";
import { Hand, Market } from "./Contracts";
import { useMotion } from "./motion";
import { LargeBoard, RivalBoard } from "./PlayerBoards";
import { PrestigeTrack } from "./PrestigeTrack";
import { Shaft } from "./Shaft";
import { spots } from "./spots";
import { Store } from "./Store";
import { Tooltip } from "./Tooltip";

interface Props {
  edition: Edition;
  position: Position;
  /** The players' names, by seat. */
  names?: string[];
  /** What led to the position. */
  happenings?: Happening[];
  /** The seat whose board is drawn large; by default the position's viewer, or the one that the user picks. */
  focus?: number;
  /** What can be touched. Without it the board is only to look at. */
  offers?: Offers;
  /** Draws something beside a seat's name, such as its clock. */
  seatExtra?: (seat: number) => ComponentChild;
  onName?: Scene["onName"];
  emptyHand?: Scene["emptyHand"];
}

function spotAt({ target }: Event): string {
  return (target instanceof Element && target.closest<HTMLElement>("[data-spot]")?.dataset.spot) || "";
}

/** The rival whom a narrow board shows large for a moment, or 0. The player's own board returns when they act. */
function useEnlarged(home: number, position: Position, offers: Offers | undefined) {
  const [enlarged, enlarge] = useState(0);
  const deciding = useRef(false);
  useEffect(() => {
    if (deciding.current) enlarge(0);
    deciding.current = offers !== undefined;
  }, [position, offers !== undefined, offers?.chosen.length, offers?.pointed.size]);
  useEffect(() => enlarge(0), [home]);
  return [enlarged, enlarge] as const;
}

/** Board draws a position as one cross-section of the sea. Its width decides its size, up to --board-height. */
export function Board({
  edition,
  position,
  names = [],
  happenings = [],
  focus,
  offers,
  seatExtra,
  onName,
  emptyHand,
}: Props) {
  const root = useRef<HTMLDivElement | null>(null);
  const [picked, pick] = useState(1);
  const [hovered, hover] = useState("");
  const fixedFocus = focus || position.viewer;
  const large = fixedFocus || picked;
  const [enlarged, enlarge] = useEnlarged(large, position, offers);
  const players = position.boards.length;
  const rivals = upTo(players - 1).map((step) => ((large - 1 + step) % players) + 1);

  const rotated = [hovered, ...(offers?.chosen ?? [])].some((spot) => offers?.rotating.has(spot));
  const previewLevel = upTo(edition.levelCapacity.length).find((level) => hovered === spots.key(level)) ?? 0;
  const scene: Scene = {
    edition,
    position,
    names,
    happenings,
    offers,
    rotated,
    focus: large,
    onName,
    emptyHand,
    previewLevel: offers?.lit.has(hovered) ? previewLevel : 0,
  };
  const rivalsScene = { ...scene, focus: enlarged, offers: undefined, previewLevel: 0 };
  // A player's own hand stays in view, unless the rival's lies open.
  const showsRivalsHand = enlarged > 0 && (!position.viewer || boardOf(position, enlarged).hand.length > 0);
  const taker = happenings.find(({ code }) => code === HappeningCode.FULFILLED)?.seat;
  useMotion(
    root,
    `${large} ${enlarged} ${position.viewer}`,
    [position, rotated],
    taker ? `[data-spot="${spots.seat(taker)}"]` : undefined,
  );
  const pointed = [...(offers?.pointed ?? [])].join();
  useEffect(() => {
    const wanted = root.current?.querySelector(".is-pointed") ?? root.current?.querySelector(".ot-drawn .is-lit");
    wanted?.scrollIntoView({ block: "nearest" });
  }, [pointed, offers && position.turn?.drawn.length]);

  return (
    <SceneContext value={scene}>
      <div class="ot-board-frame">
        <div
          ref={root}
          class="ot-board"
          data-players={players}
          onKeyDown={(event) => moveFocus(event.currentTarget, event)}
          onPointerOver={(event) => offers && event.pointerType !== "touch" && hover(spotAt(event))}
          onPointerLeave={() => hover("")}
          onFocusIn={(event) => offers && hover(spotAt(event))}
          onFocusOut={() => hover("")}
        >
          <div class="ot-sky">
            <SkyArt />
          </div>
          <div class="ot-sea">
            <SeaArt />
          </div>
          <ColonyArt />
          <PrestigeTrack />
          <div class="ot-quay">
            <Market />
            <Store />
            <SceneContext value={showsRivalsHand ? rivalsScene : scene}>
              <Hand />
            </SceneContext>
          </div>
          <Shaft />
          {enlarged ? (
            <SceneContext value={rivalsScene}>
              <LargeBoard extra={seatExtra?.(enlarged)} onBack={() => enlarge(0)} />
            </SceneContext>
          ) : (
            <LargeBoard extra={seatExtra?.(large)} />
          )}
          <div class="ot-rivals">
            {rivals.map((seat) => (
              <RivalBoard
                key={seat}
                seat={seat}
                extra={seatExtra?.(seat)}
                onPick={fixedFocus ? undefined : () => pick(seat)}
                enlarged={seat === enlarged}
                onEnlarge={() => enlarge(seat === enlarged ? 0 : seat)}
              />
            ))}
          </div>
          <Tooltip key={position.viewer} root={root} />
        </div>
      </div>
    </SceneContext>
  );
}

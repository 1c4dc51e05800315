import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import type { Happening } from "../../gen/otys/rules/v1/happening_pb";
import type { Position } from "../../gen/otys/rules/v1/position_pb";

/** What a player can touch now. Each thing on the board is a spot, named by spots.ts. */
export interface Offers {
  /** The spots that make a move, or lead to one. */
  lit: ReadonlySet<string>;
  /** The lit spots of optional moves, such as propellers, which glow less. */
  quiet: ReadonlySet<string>;
  /** The spots that were touched for a move that is not complete yet. */
  chosen: readonly string[];
  /** The spots that a hint or a coach points at. */
  pointed: ReadonlySet<string>;
  /** The keys whose outlook says that the sponsors would rotate. */
  rotating: ReadonlySet<string>;
  press: (spot: string) => void;
}

export interface Scene {
  edition: Edition;
  position: Position;
  names: string[];
  /** What has just happened. */
  happenings: Happening[];
  /** The seat whose board is drawn large. */
  focus: number;
  offers?: Offers;
  /** Whether the sponsors are drawn where an X key would put them. */
  rotated: boolean;
  /** The level whose key is under the pointer, or 0. */
  previewLevel: number;
  /** What a press on a seat's name does, if anything. */
  onName?: (seat: number) => (() => void) | undefined;
  /** What an empty hand says, where the spy cannot draw. */
  emptyHand?: string;
}

export const SceneContext = createContext<Scene | undefined>(undefined);

export function useScene(): Scene {
  const scene = useContext(SceneContext);
  if (!scene) throw new Error("a part of the board is drawn outside a Board");
  return scene;
}

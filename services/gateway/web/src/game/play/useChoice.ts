import { useMemo, useState } from "preact/hooks";
import { HappeningCode } from "../../gen/otys/rules/v1/happening_pb";
import type { Position } from "../../gen/otys/rules/v1/position_pb";
import type { Outlook, SkipReason } from "../../gen/otys/rules/v1/view_pb";
import type { Offers } from "../board/context";
import { pathsOf, verbOf } from "./paths";

/** A decision that is put to the player. */
export interface Decision {
  position: Position;
  legalMoves: string[];
  revealingMoves: string[];
  turnEndingMoves: string[];
  /** Why the effect that is due cannot be used, if it cannot. */
  skipReason?: SkipReason;
  outlooks: Pick<Outlook, "move" | "happenings">[];
}

interface Chooser {
  /** Undefined while there is nothing to decide. */
  decision: Decision | undefined;
  /** The move to point at. */
  suggested?: string;
  /** Whether a move that shows something hidden asks first. By default each does. */
  warns?: (move: string) => boolean;
  onMove: (move: string) => void;
  /** Called for a touch that leads to no move. */
  onMiss: (spot: string, chosen: readonly string[]) => void;
}

export interface Choice {
  decision: Decision;
  offers: Offers;
  suggested?: string;
  /** The legal moves that fit the spots touched so far. */
  candidates: string[];
  /** The move that waits for the player to accept that it cannot be undone. */
  warned?: string;
  choose: (move: string) => void;
  cancel: () => void;
}

interface Progress {
  decision?: Decision;
  chosen: string[];
  warned?: string;
}

const isDiver = (spot: string) => spot.startsWith("diver:");

/** What a move would do, as the server told it. */
export function outlookOf({ outlooks }: Decision, move: string) {
  return outlooks.find((outlook) => outlook.move === move)?.happenings ?? [];
}

/** Turns touches into moves. Each touch narrows the legal moves down, and the one that remains is made. */
export function useChoice({ decision, suggested, warns = () => true, onMove, onMiss }: Chooser): Choice | undefined {
  const [progress, setProgress] = useState<Progress>({ chosen: [] });
  const routes = useMemo(
    () =>
      decision?.legalMoves.flatMap((move) => pathsOf(move, decision.position).map((path) => ({ move, path }))) ?? [],
    [decision],
  );
  if (!decision) return undefined;

  const { chosen, warned }: Progress = progress.decision === decision ? progress : { chosen: [] };
  const through = (touched: string[]) =>
    routes.filter(({ path }) => touched.every((spot, index) => path[index] === spot));
  const nextSpots = (among: typeof routes) => new Set(among.flatMap(({ path }) => path[chosen.length] ?? []));
  const open = warned ? [] : through(chosen);
  const cancel = () => setProgress({ chosen: [] });

  const choose = (move: string) => {
    if (decision.revealingMoves.includes(move) && warned !== move && warns(move)) {
      setProgress({ decision, chosen: pathsOf(move, decision.position)[0] ?? [], warned: move });
      return;
    }
    cancel();
    onMove(move);
  };

  const press = (spot: string) => {
    if (chosen.includes(spot)) {
      cancel();
      return;
    }
    // A touch that does not continue the chosen move may begin another. A second diver is always a propeller's target.
    const attempts = isDiver(spot) && chosen.some(isDiver) ? [[...chosen, spot]] : [[...chosen, spot], [spot]];
    const touched = attempts.find((attempt) => through(attempt).length > 0);
    if (!touched) {
      onMiss(spot, chosen);
      return;
    }
    const [only, ...others] = through(touched);
    if (only && others.length === 0 && only.path.length === touched.length) choose(only.move);
    else setProgress({ decision, chosen: touched });
  };

  const rotates = (move: string) =>
    outlookOf(decision, move).some(({ code }) => code === HappeningCode.SPONSORS_ROTATED);
  const offers: Offers = {
    lit: nextSpots(open),
    quiet: nextSpots(chosen.length > 0 ? [] : open.filter(({ move }) => verbOf(move) === "propel")),
    pointed: nextSpots(open.filter(({ move }) => move === suggested)),
    rotating: new Set(routes.filter(({ move }) => rotates(move)).map(({ path }) => path[0] ?? "")),
    chosen,
    press,
  };
  const candidates = chosen.length > 0 ? open.map(({ move }) => move) : decision.legalMoves;
  return { decision, offers, suggested, candidates, warned, choose, cancel };
}

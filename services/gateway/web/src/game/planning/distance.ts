import type { Contract, Edition, Resources } from "../../gen/otys/rules/v1/edition_pb";
import type { Board } from "../../gen/otys/rules/v1/position_pb";
import { eachResource, kinds, type Kind } from "../lookup";

/** How far one level is from paying for a contract. */
export interface Distance {
  level: number;
  /** What the level lacks. Where the player may still choose the kind, it is "any". */
  missing: (Kind | "any")[];
  /** How many other resources must leave the level before those fit. */
  inTheWay: number;
}

const countOf = (resources: Resources | undefined, kind: Kind) => resources?.[kind] ?? 0;
const times = <T>(count: number, value: T) => Array<T>(Math.max(count, 0)).fill(value);

function missingFor({ fixed, free }: Contract, held: Resources | undefined): Distance["missing"] {
  if (fixed) return kinds.flatMap((kind) => times(fixed[kind] - countOf(held, kind), kind));
  // The largest quantity comes first, and is best paid in the kind of which there is most.
  const mostFirst = kinds.toSorted((a, b) => countOf(held, b) - countOf(held, a));
  return mostFirst.flatMap((kind, index) =>
    times((free[index] ?? 0) - countOf(held, kind), countOf(held, kind) > 0 ? kind : "any"),
  );
}

/** The level of a board that is nearest to a contract, of those that are large enough for it. */
export function distanceTo(contract: Contract, { levels }: Board, { levelCapacity }: Edition): Distance | undefined {
  const size = missingFor(contract, undefined).length;
  const steps = ({ missing, inTheWay }: Distance) => missing.length + inTheWay;
  return levels
    .flatMap(({ resources }, index) => {
      const capacity = levelCapacity[index] ?? 0;
      const missing = missingFor(contract, resources);
      const inTheWay = Math.max(0, eachResource(resources).length + missing.length - capacity);
      return size > capacity ? [] : { level: index + 1, missing, inTheWay };
    })
    .sort((a, b) => steps(a) - steps(b))[0];
}

import { create } from "@bufbuild/protobuf";
import { EffectSchema, type Edition, type Effect, type RewardBack } from "../../gen/otys/rules/v1/edition_pb";
import { outlined } from "../art/palette";
import { backOf, rewardOf } from "../lookup";
import { EffectGlyphs } from "./Glyphs";

// An edition has up to four backs, and each gets a shape.
const shapes = [
  "M20 2a18 18 0 1 0 .01 0z",
  "M12 2h16l10 10v16L28 38H12L2 28V12z",
  "M5 3h30q2 0 2 2v30q0 2-2 2H5q-2 0-2-2V5q0-2 2-2z",
  "M20 1l18 6v14c0 9-9 15-18 18C11 36 2 30 2 21V7z",
];
const spareColours = ["#3aa6b9", "#c96bb4", "#d8b62f", "#8d7be0"];
export const tokenColours = new Map([
  ["orange", "#f58a2e"],
  ["green", "#3fb564"],
  ["blue", "#4b9cf5"],
  ["red", "#e4584a"],
  ["yellow", "#ecc836"],
  ["purple", "#9a6ee8"],
]);

/** One side of a token of a colour: the front if there is one, and else the back. */
function Token({ edition, back: { name, gain }, front }: { edition: Edition; back: RewardBack; front?: Effect[] }) {
  const index = edition.rewardBacks.findIndex((each) => each.name === name);
  const colour = tokenColours.get(name) ?? spareColours[index];
  const shape = shapes[index];
  return (
    <span class="ot-token" aria-hidden="true">
      <svg viewBox="0 0 40 42" {...outlined}>
        <path d={shape} fill="#0b1b2b" transform="translate(0 2)" />
        <path d={shape} fill={colour} />
        <path
          d={shape}
          fill="#fff"
          opacity={front ? 0.82 : 0.3}
          stroke="none"
          transform="translate(4.4 4.4) scale(.78)"
        />
      </svg>
      <EffectGlyphs effects={front ?? [create(EffectSchema, { gain })]} />
    </span>
  );
}

/** A reward token. Its front shows what it does once; its back, what it pays for each contract. */
export function RewardToken({ edition, id, back = false }: { edition: Edition; id: string; back?: boolean }) {
  return <Token edition={edition} back={backOf(edition, id)} front={back ? undefined : rewardOf(edition, id).front} />;
}

export function TokenBack({ edition, back }: { edition: Edition; back: RewardBack }) {
  return <Token edition={edition} back={back} />;
}

import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import { DiverArt } from "../art/DiverArt";
import { Emblem } from "../art/Emblem";
import { classes } from "../classes";
import { diverEffects, kinds, sponsorEffects } from "../lookup";
import { capitalised, diverName, kindName } from "../words/tiles";
import { EffectGlyphs } from "./Glyphs";

export function SponsorTile({ edition, sponsor, advanced }: { edition: Edition; sponsor: number; advanced: boolean }) {
  return (
    <span class={classes("ot-sponsor", { advanced })} data-sponsor={sponsor} aria-hidden="true">
      <Emblem sponsor={sponsor} />
      <EffectGlyphs effects={sponsorEffects(edition, sponsor, advanced)} />
    </span>
  );
}

/** An expert's tile has room only for its kind. */
const shortName = (diver: string) =>
  kinds.some((kind) => kind === diver) ? capitalised(kindName(diver)) : diverName(diver);

interface DiverProps {
  edition: Edition;
  diver: string;
  upgraded: boolean;
  /** Draws only the portrait. */
  small?: boolean;
}

export function DiverTile({ edition, diver, upgraded, small }: DiverProps) {
  return (
    <span class={classes("ot-diver", { upgraded, small })} data-diver={diver} aria-hidden="true">
      <DiverArt diver={diver} upgraded={upgraded} />
      {!small && (
        <span class="ot-diver-face">
          <span class="ot-diver-name">{shortName(diver)}</span>
          <EffectGlyphs effects={diverEffects(edition, diver, upgraded)} />
        </span>
      )}
    </span>
  );
}

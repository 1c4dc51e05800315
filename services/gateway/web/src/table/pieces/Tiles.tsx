import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import { DiverArt } from "../art/DiverArt";
import { Emblem } from "../art/Emblem";
import { classes } from "../classes";
import { diverEffects, sponsorEffects } from "../lookup";
import { diverName } from "../words/tiles";
import { EffectGlyphs } from "./Glyphs";

export function SponsorTile({ edition, sponsor, advanced }: { edition: Edition; sponsor: number; advanced: boolean }) {
  return (
    <span class={classes("ot-sponsor", { advanced })} data-sponsor={sponsor} aria-hidden="true">
      <Emblem sponsor={sponsor} />
      <EffectGlyphs effects={sponsorEffects(edition, sponsor, advanced)} />
    </span>
  );
}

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
          <span class="ot-diver-name">{diverName(diver)}</span>
          <EffectGlyphs effects={diverEffects(edition, diver, upgraded)} />
        </span>
      )}
    </span>
  );
}

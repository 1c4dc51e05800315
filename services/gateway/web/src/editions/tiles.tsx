import { DiverTile, SponsorTile } from "../game/pieces/Tiles";
import { diverName, effectsText } from "../game/words/tiles";
import type { Edition } from "../gen/otys/rules/v1/edition_pb";
import { diverSource, sponsorSource } from "../rules/sources";
import { EffectsForm } from "./forms/EffectsForm";
import type { Part, Piece } from "./piece";
import { t } from "./texts";

export function diversPart(edition: Edition): Part {
  const pieces = edition.divers.flatMap((tile, index) =>
    (["basic", "upgraded"] as const).map((side): Piece => ({
      key: `diver:${tile.name}:${side}`,
      title: `${diverName(tile.name)}, ${t().editions.sides[side]}`,
      source: diverSource(tile.name, side === "upgraded"),
      field: `divers.${tile.name}.${side}`,
      text: effectsText(tile[side]),
      art: () => <DiverTile edition={edition} diver={tile.name} upgraded={side === "upgraded"} />,
      form: (edit) => (
        <EffectsForm
          tile="diver"
          value={tile[side]}
          onChange={(effects) => edit((draft) => (draft.divers[index] = { ...tile, [side]: effects }))}
        />
      ),
    })),
  );
  return { name: "divers", pieces, additions: [] };
}

export function sponsorsPart(edition: Edition): Part {
  const pieces = edition.sponsors.flatMap((tile, index) =>
    (["standard", "advanced"] as const).map((side): Piece => ({
      key: `sponsor:${index + 1}:${side}`,
      title: `${t().options.sponsor(index + 1)}, ${t().options[side].toLowerCase()}`,
      source: sponsorSource(index + 1, side === "advanced"),
      field: `sponsors[${index}].${side}`,
      text: effectsText(tile[side]),
      art: () => <SponsorTile edition={edition} sponsor={index + 1} advanced={side === "advanced"} />,
      form: (edit) => (
        <EffectsForm
          tile="sponsor"
          value={tile[side]}
          onChange={(effects) => edit((draft) => (draft.sponsors[index] = { ...tile, [side]: effects }))}
        />
      ),
    })),
  );
  return { name: "sponsors", pieces, additions: [] };
}

import { useState } from "preact/hooks";
import { editions } from "../api/clients";
import { builtInName, editionTitle, isBuiltIn, useEdition } from "../api/editions";
import { useLoad } from "../api/hooks";
import { useOwnEditions } from "../editions/client";
import { SponsorSide, type MatchOptions } from "../gen/otys/rules/v1/match_pb";
import { t } from "../i18n";
import { rulesAddress } from "../rules/addresses";
import { SponsorTile } from "../game/pieces/Tiles";
import { effectsText } from "../game/words/tiles";
import { Choice, Select, Switch } from "../ui/forms";

export type Rules = Pick<MatchOptions, "edition" | "designerVariant" | "sponsorSides"> & { defaultEdition?: boolean };

export const standardRules: Rules = {
  edition: "",
  defaultEdition: true,
  designerVariant: false,
  sponsorSides: [SponsorSide.STANDARD],
};

/** Stored options as the picker has them. */
export function rulesOf(options: MatchOptions | undefined): Rules {
  const { edition, designerVariant, sponsorSides } = options ?? standardRules;
  return {
    edition: isBuiltIn(edition) ? "" : edition,
    designerVariant,
    sponsorSides: new Set(sponsorSides).size === 1 ? sponsorSides.slice(0, 1) : sponsorSides,
  };
}

const sponsorCount = 5;

/** The five tiles as they will lie. One whose side is still to be drawn shows both. */
function SponsorPreview({ value }: { value: Rules }) {
  const edition = useEdition({ name: value.edition }).data;
  if (!edition) return null;
  return (
    <div class="sponsor-preview">
      {edition.sponsors.map((tile, index) => {
        const side = value.sponsorSides[index] ?? value.sponsorSides[0];
        const faces = side === SponsorSide.RANDOM ? [false, true] : [side === SponsorSide.ADVANCED];
        return (
          <span key={index}>
            {faces.map((advanced) => (
              <span key={advanced} title={effectsText(advanced ? tile.advanced : tile.standard)}>
                <SponsorTile edition={edition} sponsor={index + 1} advanced={advanced} />
              </span>
            ))}
          </span>
        );
      })}
    </div>
  );
}

function SponsorSides({ sides, onChange }: { sides: SponsorSide[]; onChange: (sides: SponsorSide[]) => void }) {
  const words = t().options;
  const [first = SponsorSide.STANDARD] = sides;
  const oneByOne = sides.length > 1;
  const options = [
    { value: SponsorSide.STANDARD, label: words.standard },
    { value: SponsorSide.ADVANCED, label: words.advanced },
    { value: SponsorSide.RANDOM, label: words.random },
  ];
  return (
    <>
      <Choice<SponsorSide | "each">
        label={words.sponsors}
        value={oneByOne ? "each" : first}
        onChange={(side) => onChange(side === "each" ? Array<SponsorSide>(sponsorCount).fill(first) : [side])}
        options={[...options, { value: "each", label: words.oneByOne }]}
      />
      {oneByOne && (
        <div class="field-grid">
          {sides.map((side, index) => (
            <Select
              key={index}
              label={words.sponsor(index + 1)}
              value={side}
              onChange={(chosen) => onChange(sides.with(index, chosen))}
              options={options}
            />
          ))}
        </div>
      )}
    </>
  );
}

/** The offered editions, the visitor's own, and the one that a link brought. The empty value is the default. */
function EditionPicker({ value, onChange }: { value: string; onChange: (edition: string) => void }) {
  const offered = useLoad(() => editions.listEditions({}), []).data?.editions ?? [];
  const own = (useOwnEditions().data ?? []).filter(({ playName }) => playName);
  const options = [
    ...offered.map(({ name }) => ({ value: name, label: name })),
    ...own.map(({ playName, draft }) => ({ value: playName, label: t().ownBox.ownOption(draft?.name ?? "") })),
  ];
  const [linked] = useState(value);
  if (linked && !options.some((option) => option.value === linked))
    options.push({ value: linked, label: editionTitle(linked) });
  if (options.length < 2) return null;
  const chosen = value || (offered.find(({ isDefault }) => isDefault)?.name ?? "");
  return <Select label={t().options.edition} value={chosen} onChange={onChange} options={options} />;
}

/** The edition, the sponsors' sides and the variant. */
export function RulesPicker({ value, onChange }: { value: Rules; onChange: (rules: Rules) => void }) {
  const words = t().options;
  const shown = value.edition || (value.defaultEdition ? "" : builtInName);
  return (
    <>
      <EditionPicker value={shown} onChange={(edition) => onChange({ ...value, edition })} />
      <SponsorSides sides={value.sponsorSides} onChange={(sponsorSides) => onChange({ ...value, sponsorSides })} />
      <SponsorPreview value={{ ...value, edition: shown }} />
      <Switch
        label={words.variant}
        hint={words.variantHint}
        value={value.designerVariant}
        onChange={(designerVariant) => onChange({ ...value, designerVariant })}
      />
      <p>
        <a href={rulesAddress("differences", shown)} target="_blank">
          {t().differences.title}
        </a>
      </p>
    </>
  );
}

// The values that are printed on the boards or in the rulebook, rather than on a card or tile.
import { create } from "@bufbuild/protobuf";
import type { ComponentChild } from "preact";
import { Icon } from "../game/art/Icon";
import type { AmountName } from "../game/lookup";
import { AmountGlyphs } from "../game/pieces/Glyphs";
import { amountsText } from "../game/words/tiles";
import { StoreSchema, type Edition } from "../gen/otys/rules/v1/edition_pb";
import type { Source } from "../rules/sources";
import { tieBreakText } from "../rules/tieBreaks";
import { StoreForm, TieBreaksForm, TrackForm } from "./forms/BoardForms";
import { mostResources } from "./forms/ContractForm";
import { AmountSteppers, costNames, Stepper } from "./forms/Stepper";
import type { Part, Piece } from "./piece";
import { t } from "./texts";

type Value = keyof ReturnType<typeof t>["editions"]["values"];

const mostHeld = 99;

function named(value: Value, source: Source) {
  const field = value.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  return { key: `value:${field}`, field, source, title: t().editions.values[value] };
}

/** A row of spaces, as on a track. */
function Spaces({ icon, values }: { icon: string; values: ComponentChild[] }) {
  return (
    <span class="spaces" aria-hidden="true">
      <Icon name={icon} />
      {values.map((value, index) => (
        <b key={index}>{value}</b>
      ))}
    </span>
  );
}

function store(edition: Edition): Piece {
  const value = edition.store ?? create(StoreSchema);
  const prices = t().differences.store(value.buy.length, value.sell.map(amountsText).join("; "), value.buy.join(", "));
  return {
    ...named("store", "house"),
    text: `${prices} ${t().editions.forms.stock}: ${value.start}.`,
    art: () => (
      <Spaces
        icon="trade"
        values={value.sell.map((gain, index) => (
          <AmountGlyphs key={index} amounts={gain} />
        ))}
      />
    ),
    form: (edit) => <StoreForm value={value} onChange={(changed) => edit((draft) => (draft.store = changed))} />,
  };
}

function tieBreaks(edition: Edition): Piece {
  return {
    ...named("tieBreaks", "house"),
    text: tieBreakText(edition),
    art: () => <small aria-hidden="true">{tieBreakText(edition)}</small>,
    form: (edit) => (
      <TieBreaksForm value={edition.tieBreaks} onChange={(order) => edit((draft) => (draft.tieBreaks = order))} />
    ),
  };
}

export function boardPart(edition: Edition): Part {
  const words = t().editions;

  const track = (
    value: "mechanic" | "hacker" | "levelCapacity",
    source: Source,
    icon: string,
    most: number,
  ): Piece => ({
    ...named(value, source),
    text: words.valueTexts[value](edition[value].join(", ")),
    art: () => <Spaces icon={icon} values={edition[value]} />,
    form: (edit) => (
      <TrackForm
        value={edition[value]}
        most={most}
        label={value === "levelCapacity" ? words.forms.level : words.forms.space}
        fixedLength={value === "levelCapacity"}
        onChange={(changed) => edit((draft) => (draft[value] = changed))}
      />
    ),
  });

  const amounts = (value: "start" | "limits", source: Source, names: AmountName[], least: number): Piece => ({
    ...named(value, source),
    text: words.valueTexts[value](amountsText(edition[value])),
    art: () => (
      <span class="spaces" aria-hidden="true">
        <AmountGlyphs amounts={edition[value]} />
      </span>
    ),
    form: (edit) => (
      <AmountSteppers
        label={words.values[value]}
        names={names}
        value={edition[value]}
        least={least}
        most={mostHeld}
        onChange={(changed) => edit((draft) => (draft[value] = changed))}
      />
    ),
  });

  type Single = "rewardSpaces" | "publicContracts" | "cardsDrawn" | "targetPrestige" | "lastRound";
  const single = (value: Single, source: Source, icon: string, least: number, most: number): Piece => ({
    ...named(value, source),
    text: words.valueTexts[value](edition[value]),
    art: () => <Spaces icon={icon} values={[edition[value]]} />,
    form: (edit) => (
      <Stepper
        label={words.values[value]}
        value={edition[value]}
        least={least}
        most={most}
        onChange={(changed) => edit((draft) => (draft[value] = changed))}
      />
    ),
  });

  const pieces = [
    store(edition),
    track("mechanic", "house", "mechanic", 7),
    track("hacker", "reviews", "hacker", 6),
    track("levelCapacity", "rulebook", "any", mostResources),
    single("rewardSpaces", "house", "explore", 0, 3),
    single("publicContracts", "reviews", "hand", 1, 5),
    single("cardsDrawn", "rulebook", "draw", 1, 6),
    amounts("start", "reviews", costNames, 0),
    amounts("limits", "house", [...costNames, "neutralKeys"], 1),
    single("targetPrestige", "rulebook", "prestige", 1, 100),
    single("lastRound", "house", "key", 1, 200),
    tieBreaks(edition),
  ];
  return { name: "board", pieces, additions: [] };
}

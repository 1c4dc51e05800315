import { isBuiltIn, isPlayName, useEdition } from "../api/editions";
import type { Edition, Effect } from "../gen/otys/rules/v1/edition_pb";
import { t } from "../i18n";
import { queryValue } from "../router";
import { amountsText, diverName, effectsText } from "../game/words/tiles";
import { Page, Panel } from "../ui/Page";
import { Loaded } from "../ui/Status";
import { rulesAddress } from "./addresses";
import { diverSource, sponsorSource } from "./sources";
import { tieBreakText } from "./tieBreaks";

type Difference = [subject: string, text: string];

function houseValues(edition: Edition): Difference[] {
  const words = t().differences;
  const chapters = t().rules.chapters;
  const { sell = [], buy = [] } = edition.store ?? {};
  return [
    [chapters.contracts, words.contracts(edition.contracts.length)],
    [chapters.rewards, words.rewards(edition.rewards.length, edition.rewardSpaces)],
    [chapters.store, words.store(buy.length, sell.map(amountsText).join("; "), buy.join(", "))],
    [words.mechanicTitle, words.mechanic(edition.mechanic.join(", "))],
    [words.limitsTitle, words.limits(amountsText(edition.limits))],
    [chapters.end, `${words.lastRound(edition.lastRound)} ${tieBreakText(edition)}`],
  ];
}

function houseTiles({ divers, sponsors }: Edition): Difference[] {
  const { sponsor, standard, advanced } = t().options;
  const side = (tile: string, name: string, effects: Effect[]): Difference => [
    `${tile}, ${name.toLowerCase()}`,
    effectsText(effects),
  ];
  return [
    ...divers
      .filter(({ name }) => diverSource(name, true) === "house")
      .map((tile) => side(diverName(tile.name), t().rules.upgraded, tile.upgraded)),
    ...sponsors.flatMap((tile, index) => [
      ...(sponsorSource(index + 1, false) === "house" ? [side(sponsor(index + 1), standard, tile.standard)] : []),
      side(sponsor(index + 1), advanced, tile.advanced),
    ]),
  ];
}

function List({ title, differences }: { title: string; differences: Difference[] }) {
  return (
    <Panel title={title}>
      <dl class="differences">
        {differences.map(([subject, text]) => (
          <div key={subject}>
            <dt>{subject}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

function Components({ edition, name }: { edition: Edition; name: string }) {
  const words = t().differences;
  if (!isBuiltIn(edition.name)) {
    return (
      <p class="note">
        {(isPlayName(name) ? t().ownBox.fromPlayer : words.otherEdition)(edition.name)}{" "}
        <a href={rulesAddress("rules", name)}>{t().rules.title}</a>
      </p>
    );
  }
  return (
    <>
      <List title={words.valuesTitle} differences={houseValues(edition)} />
      <List title={words.tilesTitle} differences={houseTiles(edition)} />
      <p class="note">
        {words.ownEdition} <a href="/editions">{t().ownBox.title}</a>
      </p>
    </>
  );
}

/** Where this project had to fill a gap in the printed rules, with the edition's values. */
export function DifferencesPage() {
  const words = t().differences;
  const name = queryValue("edition");
  return (
    <Page title={words.title} lead={words.lead} narrow>
      <List title={words.rulesTitle} differences={words.rules} />
      <Loaded from={useEdition({ name })}>{(edition) => <Components edition={edition} name={name} />}</Loaded>
    </Page>
  );
}

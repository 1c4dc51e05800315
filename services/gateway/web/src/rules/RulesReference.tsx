import "./rules.css";
import type { ComponentChildren } from "preact";
import type { Edition, Effect } from "../gen/otys/rules/v1/edition_pb";
import { t } from "../i18n";
import { Icon } from "../game/art/Icon";
import { KeyArt } from "../game/art/KeyArt";
import { ContractCard } from "../game/pieces/ContractCard";
import { RewardToken } from "../game/pieces/RewardToken";
import { DiverTile, SponsorTile } from "../game/pieces/Tiles";
import { amountsText, contractText, diverName, effectsText } from "../game/words/tiles";
import { tieBreakText } from "./tieBreaks";

interface Props {
  edition: Edition;
}

function Entry({ art, title, children }: { art: ComponentChildren; title?: string; children: ComponentChildren }) {
  return (
    <li>
      <span class="rules-art">{art}</span>
      <div>
        {title && <b>{title}</b>} {children}
      </div>
    </li>
  );
}

function Sides({ first, second, secondName }: { first: Effect[]; second: Effect[]; secondName: string }) {
  return (
    <>
      <p>{effectsText(first)}</p>
      <p class="soft">
        {secondName}: {effectsText(second)}
      </p>
    </>
  );
}

function Goal({ edition }: Props) {
  const words = t().rules;
  return (
    <>
      <p>{words.goal(edition.targetPrestige)}</p>
      <p>{words.column(edition.levelCapacity.join(", "))}</p>
    </>
  );
}

function Turn() {
  return (
    <ol class="rules-steps">
      {t().rules.steps.map(([name, text]) => (
        <li key={name}>
          <b>{name}.</b> {text}
        </li>
      ))}
    </ol>
  );
}

function Contracts({ edition }: Props) {
  const words = t().rules;
  const examples = [
    edition.contracts.find((card) => card.fixed),
    edition.contracts.find((card) => card.free.length > 1),
  ];
  return (
    <>
      <p>{words.contracts(edition.publicContracts)}</p>
      <ul class="rules-entries">
        {examples.map(
          (card) =>
            card && (
              <Entry key={card.id} art={<ContractCard contract={card} />} title={card.fixed ? words.fixed : words.free}>
                <p>{contractText(card)}</p>
              </Entry>
            ),
        )}
      </ul>
    </>
  );
}

function Divers({ edition }: Props) {
  return (
    <>
      <ul class="rules-entries">
        {edition.divers.map(({ name, basic, upgraded }) => (
          <Entry
            key={name}
            art={<DiverTile edition={edition} diver={name} upgraded={false} small />}
            title={diverName(name)}
          >
            <Sides first={basic} second={upgraded} secondName={t().rules.upgraded} />
          </Entry>
        ))}
      </ul>
      <p>{t().rules.spying(edition.cardsDrawn)}</p>
    </>
  );
}

function Sponsors({ edition }: Props) {
  return (
    <ul class="rules-entries">
      {edition.sponsors.map(({ standard, advanced }, index) => (
        <Entry
          key={index}
          art={<SponsorTile edition={edition} sponsor={index + 1} advanced={false} />}
          title={t().options.sponsor(index + 1)}
        >
          <Sides first={standard} second={advanced} secondName={t().options.advanced} />
        </Entry>
      ))}
    </ul>
  );
}

function Keys({ edition }: Props) {
  const words = t().rules;
  return (
    <ul class="rules-entries">
      <Entry art={<KeyArt name="x" />}>{words.xKeys}</Entry>
      <Entry art={<Icon name="hacker" />}>{words.hacker(edition.hacker.join(" → "))}</Entry>
      <Entry art={<Icon name="mechanic" />}>{words.mechanic(edition.mechanic.join(" → "))}</Entry>
    </ul>
  );
}

function Rewards({ edition }: Props) {
  const words = t().rules;
  return (
    <>
      <p>{words.rewards(edition.rewardSpaces)}</p>
      <ul class="rules-entries">
        {edition.rewardBacks.map(({ name, gain }) => {
          const token = edition.rewards.find(({ back }) => back === name);
          return (
            token && (
              <Entry key={name} art={<RewardToken edition={edition} id={token.id} back />}>
                {words.rewardBack(amountsText(gain))}
              </Entry>
            )
          );
        })}
      </ul>
    </>
  );
}

function Store({ edition }: Props) {
  const words = t().rules;
  const { sell = [], buy = [] } = edition.store ?? {};
  return (
    <>
      <p>{words.store}</p>
      <table class="rules-prices">
        <thead>
          <tr>
            <th>{words.inRow}</th>
            <th>{words.selling}</th>
            <th>{words.buying}</th>
          </tr>
        </thead>
        <tbody>
          {[...sell, sell.at(-1)].map((gain, count) => (
            <tr key={count}>
              <th scope="row">{count}</th>
              <td>{amountsText(gain)}</td>
              <td>{count > 0 ? words.credits(buy[count - 1] ?? 0) : "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function End({ edition }: Props) {
  return (
    <p>
      {t().rules.end(edition.targetPrestige, edition.lastRound)} {tieBreakText(edition)}
    </p>
  );
}

function Variant() {
  return <p>{t().rules.variant}</p>;
}

const chapters = [
  ["goal", Goal],
  ["turn", Turn],
  ["contracts", Contracts],
  ["divers", Divers],
  ["sponsors", Sponsors],
  ["keys", Keys],
  ["rewards", Rewards],
  ["store", Store],
  ["end", End],
  ["variant", Variant],
] as const;

export const chapterNames = chapters.map(([name]) => name);

/** The rules, with every number and tile taken from the edition. */
export function RulesReference({ edition }: Props) {
  return (
    <div class="rules">
      {chapters.map(([name, Chapter]) => (
        <section key={name} id={`rules-${name}`}>
          <h2>{t().rules.chapters[name]}</h2>
          <Chapter edition={edition} />
        </section>
      ))}
    </div>
  );
}

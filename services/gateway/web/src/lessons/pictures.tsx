// Each lesson's picture, in the pieces of the built-in edition.
import type { ComponentChildren } from "preact";
import { Icon } from "../game/art/Icon";
import { KeyArt } from "../game/art/KeyArt";
import { Sign } from "../game/art/Sign";
import { upTo } from "../game/lookup";
import { ContractCard } from "../game/pieces/ContractCard";
import { Count } from "../game/pieces/Glyphs";
import { RewardToken } from "../game/pieces/RewardToken";
import { DiverTile, SponsorTile } from "../game/pieces/Tiles";
import type { Edition } from "../gen/otys/rules/v1/edition_pb";

interface Props {
  edition: Edition;
}

function Card({ edition, id }: Props & { id: string }) {
  const contract = edition.contracts.find((each) => each.id === id);
  return contract ? <ContractCard contract={contract} /> : null;
}

/** One level of a player's board, with a space for each resource that it can hold. */
function Level(props: Props & { level: number; resources: string[]; children?: ComponentChildren }) {
  const { edition, level, resources, children } = props;
  return (
    <span class="lesson-level">
      <b>{level}</b>
      {upTo(edition.levelCapacity[level - 1] ?? 0).map((space) => {
        const kind = resources[space - 1];
        return <i key={space}>{kind && <Icon name={kind} />}</i>;
      })}
      {children}
    </span>
  );
}

const Arrow = () => <Sign name="arrow" />;

function Tokens({ edition }: Props) {
  return (
    <>
      <Level edition={edition} level={3} resources={["plant", "plant"]}>
        <RewardToken edition={edition} id="r22" back />
        <RewardToken edition={edition} id="r25" back />
      </Level>
      <span>
        <Card edition={edition} id="c06" />
        <Arrow />
        <Count icon="prestige" count={4} />
      </span>
    </>
  );
}

function Twice({ edition }: Props) {
  return (
    <>
      <span>
        <KeyArt name="x" />
        <SponsorTile edition={edition} sponsor={3} advanced={false} />
        <DiverTile edition={edition} diver="metal" upgraded={false} />
      </span>
      <span>
        <Arrow />
        <Level edition={edition} level={4} resources={["metal", "metal"]} />
      </span>
    </>
  );
}

function Deep({ edition }: Props) {
  return (
    <>
      <span class="lesson-levels">
        <Level edition={edition} level={2} resources={["metal", "metal", "fuel"]} />
        <Level edition={edition} level={4} resources={["metal", "metal", "fuel", "fuel"]} />
      </span>
      <Card edition={edition} id="c21" />
    </>
  );
}

function Leftovers({ edition }: Props) {
  return (
    <>
      <span class="lesson-levels">
        <Level edition={edition} level={1} resources={["fuel"]} />
        <Level edition={edition} level={2} resources={["tech"]} />
        <Level edition={edition} level={3} resources={["fuel"]} />
      </span>
      <span>
        <Card edition={edition} id="c11" />
        <Arrow />
        <Count icon="prestige" count={0} />
      </span>
    </>
  );
}

function Hand({ edition }: Props) {
  return (
    <span>
      <Card edition={edition} id="c05" />
      <Card edition={edition} id="c10" />
      <Card edition={edition} id="c28" />
    </span>
  );
}

export const pictures = { tokens: Tokens, twice: Twice, deep: Deep, leftovers: Leftovers, hand: Hand };

import { t } from "../../i18n";
import { Icon } from "../art/Icon";
import { backOf, boardOf, eachResource, kinds, upTo } from "../lookup";
import { RewardToken } from "../pieces/RewardToken";
import { amountsText, capitalised, kindName, resourcesText } from "../words/tiles";
import { useScene } from "./context";
import { Spot } from "./Spot";
import { spots } from "./spots";

interface Props {
  seat: number;
  level: number;
}

/** The resources on a level. It is one spot, unless its resources or its next space can be touched. */
export function Hold({ seat, level }: Props) {
  const { edition, position, offers, focus } = useScene();
  const words = t().game;
  const { resources } = boardOf(position, seat).levels[level - 1] ?? {};
  const held = eachResource(resources);
  const capacity = edition.levelCapacity[level - 1] ?? 0;
  const isLit = (spot: string) => seat === focus && offers?.lit.has(spot);
  const toTake = level === position.turn?.level ? kinds.find((kind) => isLit(spots.take(kind))) : undefined;
  const touchable = toTake !== undefined || held.some(({ kind }) => isLit(spots.resource(level, kind)));
  const levelName = capitalised(words.level(level));

  const spaces = upTo(capacity).map((space) => {
    const resource = held[space - 1];
    if (!resource) {
      const offered = toTake && space === held.length + 1;
      return (
        <span key={space} class="ot-space">
          {offered && (
            <Spot id={spots.take(toTake)} class="ot-offer" title={words.moves.take(kindName(toTake))}>
              <Icon name={toTake} />
            </Spot>
          )}
        </span>
      );
    }
    const { kind, id } = resource;
    const piece = (
      <span data-piece={`resource:${seat}:${level}:${id}`}>
        <Icon name={kind} />
      </span>
    );
    return (
      <span key={id} class="ot-space">
        {touchable ? (
          <Spot id={spots.resource(level, kind)} title={`${capitalised(kindName(kind))}, ${words.level(level)}`}>
            {piece}
          </Spot>
        ) : (
          piece
        )}
      </span>
    );
  });
  const grid = (
    <span class="ot-hold" data-capacity={capacity}>
      {spaces}
    </span>
  );
  if (touchable) return grid;
  return (
    <Spot id={spots.hold(seat, level)} title={levelName} text={words.board.holds(resourcesText(resources), capacity)}>
      {grid}
    </Spot>
  );
}

/** The reward tokens on a player's level, with their backs up. */
export function Backs({ seat, level }: Props) {
  const { edition, position } = useScene();
  const words = t().game;
  const { rewards = [] } = boardOf(position, seat).levels[level - 1] ?? {};
  return (
    <span class="ot-backs" data-spaces={edition.rewardSpaces}>
      {rewards.map((id) => (
        <Spot
          key={id}
          piece={`reward:${id}`}
          title={`${words.tiles.reward}, ${words.level(level)}`}
          text={words.tiles.rewardBack(amountsText(backOf(edition, id).gain))}
        >
          <RewardToken edition={edition} id={id} back />
        </Spot>
      ))}
      {upTo(edition.rewardSpaces - rewards.length).map((space) => (
        <span key={space} class="ot-token is-empty" />
      ))}
    </span>
  );
}

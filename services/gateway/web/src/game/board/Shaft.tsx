import { t } from "../../i18n";
import { Icon } from "../art/Icon";
import { classes } from "../classes";
import { sponsorEffects } from "../lookup";
import { RewardToken } from "../pieces/RewardToken";
import { SponsorTile } from "../pieces/Tiles";
import { effectsText, rewardText } from "../words/tiles";
import { useScene, type Scene } from "./context";
import { Spot } from "./Spot";
import { spots } from "./spots";

/** The sponsor that is drawn on a level: in the preview of an X key, that of the level above. */
export function sponsorOn({ position, rotated }: Scene, level: number) {
  const { sponsor = 0, advanced = false } = position.colony?.levels.at(level - (rotated ? 2 : 1)) ?? {};
  return { sponsor, advanced };
}

function Level({ level, rewards }: { level: number; rewards: string[] }) {
  const scene = useScene();
  const { edition, position, previewLevel } = scene;
  const words = t().game;
  const { sponsor, advanced } = sponsorOn(scene, level);
  return (
    <div class={classes("ot-level", { active: level === (previewLevel || position.turn?.level) })}>
      <span class="ot-rewards">
        {rewards.map((id, index) =>
          id ? (
            <Spot
              key={id}
              id={spots.reward(level, index + 1)}
              piece={`reward:${id}`}
              title={`${words.tiles.reward}, ${words.level(level)}`}
              text={rewardText(edition, id)}
            >
              <RewardToken edition={edition} id={id} />
            </Spot>
          ) : (
            <span key={index} class="ot-token is-empty" />
          ),
        )}
      </span>
      <Spot
        id={spots.sponsor(level)}
        piece={`sponsor:${sponsor}`}
        title={`${advanced ? words.tiles.advancedSponsor : words.tiles.sponsor}, ${words.level(level)}`}
        text={effectsText(sponsorEffects(edition, sponsor, advanced))}
      >
        <SponsorTile edition={edition} sponsor={sponsor} advanced={advanced} />
      </Spot>
    </div>
  );
}

/** The colony below the water: each level's reward tokens and sponsor. */
export function Shaft() {
  const { position, rotated } = useScene();
  const words = t().game.board;
  if (!position.colony) return null;
  return (
    <section class={classes("ot-shaft ot-column", { rotated })} aria-label={words.colony}>
      <div class="ot-shaft-head">{rotated && <span class="ot-caption">{words.afterX}</span>}</div>
      {position.colony.levels.map(({ rewards }, index) => (
        <Level key={index} level={index + 1} rewards={rewards} />
      ))}
      <div class="ot-floor">
        <Spot class="ot-bag" title={words.bag} text={words.bagText(position.colony.bagCount)}>
          <Icon name="bag" />
          {position.colony.bagCount}
        </Spot>
      </div>
    </section>
  );
}

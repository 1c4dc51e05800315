import { t } from "../../i18n";
import { Icon } from "../art/Icon";
import { Pawn } from "../art/Pawn";
import { upTo } from "../lookup";
import { seatName } from "../words/happenings";
import { useScene } from "./context";
import { Spot } from "./Spot";
import { spots } from "./spots";

// A longer track numbers only some of its spaces.
const maxNumbers = 24;

export function PrestigeTrack() {
  const { edition, position, names } = useScene();
  const target = edition.targetPrestige;
  const stride = Math.ceil(target / maxNumbers);
  const spaceOf = (prestige: number) => Math.min(prestige, target);
  const standings = position.boards.map(({ prestige }, index) => `${seatName(names, index + 1)}: ${prestige}`);
  return (
    <Spot
      id={spots.track}
      class="ot-track"
      title={t().game.board.track}
      text={[t().game.board.trackRule(target), ...standings].join("\n")}
    >
      {[0, ...upTo(target)].map((space) => (
        <span key={space} class="ot-track-space" aria-hidden="true">
          {space === target && <Icon name="prestige" />}
          <span class="ot-track-number">{(space % stride === 0 || space === target) && space}</span>
          <span class="ot-track-pawns">
            {position.boards.map(
              ({ prestige }, index) =>
                spaceOf(prestige) === space && (
                  <span key={index} data-piece={`pawn:${index}`}>
                    <Pawn seat={index + 1} />
                  </span>
                ),
            )}
          </span>
        </span>
      ))}
    </Spot>
  );
}

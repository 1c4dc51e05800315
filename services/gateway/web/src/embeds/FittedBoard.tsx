import type { ComponentProps } from "preact";
import { Icon } from "../game/art/Icon";
import { Pawn } from "../game/art/Pawn";
import { Board } from "../game/board/Board";
import { seatName } from "../game/words/happenings";
import { t } from "../i18n";

/** The board, and the scores that the style sheet shows in its place where the frame is too small for it. */
export function FittedBoard(props: ComponentProps<typeof Board>) {
  const { position, names = [], seatExtra } = props;
  return (
    <>
      <Board {...props} />
      <ol class="embed-scores list">
        {position.boards.map(({ prestige }, index) => (
          <li key={index} class="player">
            <Pawn seat={index + 1} />
            <bdi>{seatName(names, index + 1)}</bdi>
            {seatExtra?.(index + 1)}
            <span class="score" role="img" aria-label={t().game.amounts.prestige(prestige)}>
              {prestige}
              <Icon name="prestige" />
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}

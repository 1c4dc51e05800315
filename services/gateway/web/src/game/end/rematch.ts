import { nameOf } from "../../api/accounts";
import { me } from "../../api/session";
import { RematchState, type Rematch } from "../../gen/otys/lobby/v1/table_pb";
import { t } from "../../i18n";

/** The text of the rematch button, and what has become of the latest offer if there was one. */
export function rematchTexts(offer: Rematch | undefined): { action: string; status?: string } {
  const words = t().game.end;
  switch (offer?.state) {
    case RematchState.OFFERED:
      return offer.offeredById === me.value?.id
        ? { action: words.toRematch, status: words.rematchAwaited }
        : { action: words.joinRematch, status: words.rematchOffered };
    case RematchState.ACCEPTED:
      return { action: words.toRematch, status: words.rematchBegan };
    case RematchState.DECLINED:
      return {
        action: words.rematch,
        status: offer.declinedById ? words.rematchDeclinedBy(nameOf(offer.declinedById)) : words.rematchDeclined,
      };
    case RematchState.WITHDRAWN:
      return { action: words.rematch, status: words.rematchLapsed };
    default:
      return { action: words.rematch };
  }
}

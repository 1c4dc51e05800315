import { useState } from "preact/hooks";
import { courtesies } from "../../api/clients";
import { useAction } from "../../api/hooks";
import { AccountKind } from "../../gen/otys/rules/v1/match_pb";
import { OfferKind, type View } from "../../gen/otys/rules/v1/view_pb";
import { t } from "../../i18n";
import { duration } from "../../i18n/format";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { ErrorNote } from "../../ui/Status";
import { seatName } from "../words/happenings";
import { ownSeats } from "./Session";

interface Props {
  view: View;
  names: string[];
}

/** The seats that another account than the viewer's plays itself, with what that account is. */
function rivals(view: View) {
  const own = ownSeats(view);
  return (view.info?.players ?? []).flatMap(({ kind, accountId }, index) => {
    const status = view.seats[index];
    if (!status || status.left || own.includes(index + 1) || kind === AccountKind.HOUSE_BOT) return [];
    return { seat: index + 1, kind, gifts: status.timeGifts, standIn: status.controllerId !== accountId };
  });
}

function GiveTime({ view, names }: Props) {
  const words = t().courtesies;
  const [given, setGiven] = useState(0);
  const give = useAction(async (seat: number, number: number) => {
    setGiven(0);
    await courtesies.giveTime({ matchId: view.matchId, seat, number });
    setGiven(seat);
  });
  const receivers = view.timeGiftSeconds > 0 ? rivals(view).filter(({ standIn }) => !standIn) : [];
  if (receivers.length === 0) return null;
  return (
    <div class="row">
      {receivers.map(({ seat, gifts }) => (
        <Button key={seat} size="small" busy={give.busy} onClick={() => give.run(seat, gifts + 1)}>
          {words.giveTime(seatName(names, seat), duration(view.timeGiftSeconds))}
        </Button>
      ))}
      <span role="status">{given > 0 && words.timeGiven(seatName(names, given))}</span>
      <ErrorNote error={give.error} />
    </div>
  );
}

/** What calling off would mean, for the player who is about to agree to it. */
export function callOffWarning({ info }: View): string {
  const words = t().courtesies;
  return info?.tournamentId ? `${words.callOffWarning} ${words.callOffInTournament}` : words.callOffWarning;
}

/** The menu's buttons for giving time and for making an offer. */
export function CourtesyMenu({ view, names, onOffer }: Props & { onOffer: () => void }) {
  const words = t().courtesies;
  const offer = (kind: OfferKind) => courtesies.makeOffer({ matchId: view.matchId, kind }).then(onOffer);
  const pause = useAction(() => offer(OfferKind.PAUSE));
  const alone = rivals(view).every(({ kind }) => kind === AccountKind.BOT);
  return (
    <>
      <GiveTime view={view} names={names} />
      {view.possibleOffers.length > 0 && (
        <div class="row">
          {view.possibleOffers.includes(OfferKind.PAUSE) && (
            <Button size="small" busy={pause.busy} onClick={pause.run}>
              {alone ? words.pause : words.offerPause}
            </Button>
          )}
          {view.possibleOffers.includes(OfferKind.CALL_OFF) && (
            <ConfirmButton
              label={alone ? words.callOff : words.offerCallOff}
              warning={alone ? words.callOffAlone : callOffWarning(view)}
              act={() => offer(OfferKind.CALL_OFF)}
            />
          )}
        </div>
      )}
      <ErrorNote error={pause.error} />
    </>
  );
}

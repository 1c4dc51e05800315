import { courtesies } from "../../api/clients";
import { useAction } from "../../api/hooks";
import { OfferAnswer } from "../../gen/otys/rules/v1/courtesy_service_pb";
import { OfferKind, type Offer, type View } from "../../gen/otys/rules/v1/view_pb";
import { t } from "../../i18n";
import { dayAndTime, listOf } from "../../i18n/format";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { ErrorNote } from "../../ui/Status";
import { seatName } from "../words/happenings";
import { callOffWarning } from "./CourtesyMenu";
import { ownSeats } from "./Session";

interface Props {
  view: View;
  names: string[];
}

const isLive = ({ info }: View) => Boolean(info?.options?.timeControl?.bankSeconds);

function OpenOffer({ view, names, offer: { number, kind, seat, awaitedSeats } }: Props & { offer: Offer }) {
  const words = t().courtesies;
  const send = (answer: OfferAnswer) => courtesies.answerOffer({ matchId: view.matchId, number, answer });
  const answer = useAction(send);
  const asked = awaitedSeats.includes(view.yourSeat);
  const [pause, resume] = [kind === OfferKind.PAUSE, kind === OfferKind.RESUME];
  const offered = pause ? words.pauseOffered : resume ? words.resumeOffered : words.callOffOffered;
  const accept =
    pause || resume ? (
      <Button size="small" kind="primary" busy={answer.busy} onClick={() => answer.run(OfferAnswer.ACCEPT)}>
        {resume ? words.resume : words.accept}
      </Button>
    ) : (
      <ConfirmButton label={words.accept} warning={callOffWarning(view)} act={() => send(OfferAnswer.ACCEPT)} />
    );
  return (
    <div class={asked ? "ot-notice is-asking" : "ot-notice"}>
      <p>
        {offered(seatName(names, seat))}{" "}
        {asked && pause && (isLive(view) ? words.livePauseWarning : words.pauseWarning)}
        {!asked && words.awaited(listOf(awaitedSeats.map((each) => seatName(names, each))))}
      </p>
      {asked && accept}
      {view.yourSeat > 0 && (
        <Button size="small" busy={answer.busy} onClick={() => answer.run(OfferAnswer.DECLINE)}>
          {ownSeats(view).includes(seat) ? words.withdraw : words.decline}
        </Button>
      )}
      <ErrorNote error={answer.error} />
    </div>
  );
}

/** Why a clock stands still, with the button that starts it again for those who may. */
function Stop({ text, label, end }: { text: string; label: string | false; end: () => Promise<unknown> }) {
  const action = useAction(end);
  return (
    <div class="ot-notice">
      <p>{text}</p>
      {label && (
        <Button size="small" busy={action.busy} onClick={action.run}>
          {label}
        </Button>
      )}
      <ErrorNote error={action.error} />
    </div>
  );
}

/** The open offer, the pause and the holidays, for everyone who has the match in view. */
export function CourtesyNotices({ view, names }: Props) {
  const words = t().courtesies;
  const { matchId, offer, pausedUntil, seats, yourSeat } = view;
  return (
    <div class="ot-notices" role="status">
      {offer && <OpenOffer key={offer.number} view={view} names={names} offer={offer} />}
      {pausedUntil && (
        <Stop
          text={(isLive(view) ? words.livePausedUntil : words.pausedUntil)(dayAndTime(pausedUntil))}
          label={yourSeat > 0 && offer?.kind !== OfferKind.RESUME && words.resume}
          end={() => courtesies.resume({ matchId })}
        />
      )}
      {seats.map(
        ({ holidayUntil }, index) =>
          holidayUntil && (
            <Stop
              key={index}
              text={words.onHolidayUntil(seatName(names, index + 1), dayAndTime(holidayUntil))}
              label={index + 1 === yourSeat && t().holiday.end}
              end={() => courtesies.endHoliday({})}
            />
          ),
      )}
    </div>
  );
}

import { errorText } from "../api/errors";
import { useAction } from "../api/hooks";
import { Sign } from "../game/art/Sign";
import type { Staging } from "../game/match/Staging";
import { DockButton } from "../game/play/Dock";
import type { View } from "../gen/otys/rules/v1/view_pb";
import { t } from "../i18n";
import { address, navigate } from "../router";
import { Button } from "../ui/Button";
import { ErrorNote } from "../ui/Status";
import { practice } from "./status";

/** The game goes on as another match, which takes this one's place in the browser's history. */
export function goOnAs(nextId: string, matchId: string): void {
  if (address.value.pathname.includes(matchId)) navigate(`/match/${nextId}`, { replace: true });
}

export async function takeBack(matchId: string, toStart = false): Promise<void> {
  goOnAs((await practice.takeBack({ matchId, toStart })).matchId, matchId);
}

/** For the dock, once the turn in hand has nothing left to undo. */
export function TakeBackButton({ staging }: { staging: Staging }) {
  const back = useAction(() =>
    takeBack(staging.base.matchId).catch((error: unknown) => (staging.note.value = () => errorText(error))),
  );
  return (
    <DockButton class={back.busy ? "is-busy" : ""} final label={t().practice.takeBack} onPress={back.run}>
      <Sign name="rewind" />
    </DockButton>
  );
}

/** For the menu of a game in progress. */
export function TakeBackMenu({ view: { matchId, canTakeBack, result } }: { view: View }) {
  const words = t().practice;
  const back = useAction((toStart: boolean) => takeBack(matchId, toStart));
  if (!canTakeBack || result) return null;
  return (
    <div class="row">
      <Button size="small" busy={back.busy} onClick={() => back.run(false)}>
        <Sign name="rewind" />
        {words.takeBack}
      </Button>
      <Button size="small" busy={back.busy} onClick={() => back.run(true)}>
        <Sign name="restart" />
        {words.startOver}
      </Button>
      <ErrorNote error={back.error} />
    </div>
  );
}

import { useMemo, useState } from "preact/hooks";
import { houseBots, nameOf } from "../api/accounts";
import { newRequestId } from "../api/clients";
import { useAction } from "../api/hooks";
import { ensureAccount } from "../api/session";
import { Sign } from "../game/art/Sign";
import { upTo } from "../game/lookup";
import { t } from "../i18n";
import { navigate } from "../router";
import { recall, remember } from "../storage";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choice, Form, Select } from "../ui/forms";
import { practice, usePracticeOn } from "./status";

interface Props {
  game: { matchId: string } | { record: string };
  /** The number of moves before the position in view. */
  seq: number;
  players: number;
  /** The seat to suggest. */
  seat: number;
  /** The players' names, by seat. */
  names?: string[];
  /** Whether the position in view cannot be played from. */
  disabled?: boolean;
}

function Choices({ game, seq, players, names, ...suggested }: Props) {
  const words = t().practice;
  const [seat, setSeat] = useState(suggested.seat || 1);
  const [bot, setBot] = useState(houseBots.find((each) => each === recall("practiceBot")) ?? "medium");
  const [dealAgain, setDealAgain] = useState(false);
  const requestId = useMemo(newRequestId, [seq, seat, bot, dealAgain]);
  const start = useAction(async () => {
    remember("practiceBot", bot);
    await ensureAccount();
    const { matchId } = await practice.playFrom({ ...game, seq, seat, bot, dealAgain, requestId });
    navigate(`/match/${matchId}`);
  });
  return (
    <Form action={start} submit={words.start}>
      <Select
        label={words.seat}
        value={seat}
        onChange={setSeat}
        options={upTo(players).map((value) => ({ value, label: names?.[value - 1] ?? t().game.seat(value) }))}
      />
      <Select
        label={words.against}
        value={bot}
        onChange={setBot}
        options={houseBots.map((value) => ({ value, label: nameOf(`house-${value}`) }))}
      />
      <Choice
        label={words.cards}
        hint={dealAgain ? words.dealtAgainHint : words.realCardsHint}
        value={dealAgain}
        onChange={setDealAgain}
        options={[
          { value: false, label: words.realCards },
          { value: true, label: words.dealtAgain },
        ]}
      />
      <p class="soft">{words.terms}</p>
    </Form>
  );
}

/** Starts a practice game from the position in view, or from the start of its deal. */
export function PlayFromHere(props: Props) {
  const words = t().practice;
  const [from, setFrom] = useState<{ title: "playFromHere" | "retry"; seq: number }>();
  if (!usePracticeOn()) return null;
  return (
    <div class="row">
      <Button size="small" disabled={props.disabled} onClick={() => setFrom({ title: "playFromHere", seq: props.seq })}>
        <Sign name="play" />
        {words.playFromHere}
      </Button>
      <Button size="small" onClick={() => setFrom({ title: "retry", seq: 0 })}>
        <Sign name="restart" />
        {words.retry}
      </Button>
      {from && (
        <Dialog title={words[from.title]} onClose={() => setFrom(undefined)}>
          <Choices {...props} seq={from.seq} />
        </Dialog>
      )}
    </div>
  );
}

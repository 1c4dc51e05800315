import { useState } from "preact/hooks";
import { nameOf } from "../../api/accounts";
import { tables } from "../../api/clients";
import { useAction } from "../../api/hooks";
import { Phrase, type Remark } from "../../gen/otys/lobby/v1/table_pb";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorNote } from "../../ui/Status";
import { useMoment } from "../useMoment";
import { Tool } from "./GameFrame";

const remarksInView = 3;
const bubbleMs = 6000;

function phrases(): Map<Phrase, string> {
  const words = t().game.talk;
  return new Map([
    [Phrase.HELLO, words.hello],
    [Phrase.GOOD_LUCK, words.goodLuck],
    [Phrase.NICE_MOVE, words.niceMove],
    [Phrase.THANKS, words.thanks],
    [Phrase.OOPS, words.oops],
    [Phrase.THINKING, words.thinking],
    [Phrase.RIGHT_BACK, words.rightBack],
    [Phrase.HAVE_TO_GO, words.haveToGo],
    [Phrase.GOOD_GAME, words.goodGame],
    [Phrase.ANOTHER_ONE, words.anotherOne],
  ]);
}

/** A remark as a speech bubble, which goes away by itself. Screen readers get it from the list of remarks. */
export function Bubble({ remark }: { remark: Remark }) {
  return useMoment(bubbleMs) ? (
    <span class="ot-bubble" aria-hidden="true">
      {phrases().get(remark.phrase)}
    </span>
  ) : null;
}

export function Remarks({ remarks }: { remarks: Remark[] }) {
  return (
    <div class="ot-remarks" role="log" aria-label={t().game.talk.title}>
      {remarks.slice(-remarksInView).map(({ number, accountId, phrase }) => (
        <p key={number}>
          <bdi>{nameOf(accountId)}</bdi> {phrases().get(phrase)}
        </p>
      ))}
    </div>
  );
}

export function TalkButton({ matchId }: { matchId: string }) {
  const [open, setOpen] = useState(false);
  const say = useAction(async (phrase: Phrase) => {
    await tables.say({ matchId, phrase });
    setOpen(false);
  });
  const { title } = t().game.talk;
  return (
    <>
      <Tool sign="talk" label={title} onPress={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div class="row">
            {[...phrases()].map(([phrase, text]) => (
              <Button key={phrase} onClick={() => say.run(phrase)}>
                {text}
              </Button>
            ))}
            <ErrorNote error={say.error} />
          </div>
        </Dialog>
      )}
    </>
  );
}

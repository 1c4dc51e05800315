import "./talk.css";
import { useState } from "preact/hooks";
import { newRequestId, talks } from "../api/clients";
import { useAction } from "../api/hooks";
import type { Phrase } from "../gen/otys/lobby/v1/table_pb";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { ErrorNote } from "../ui/Status";
import { draftOf, type Conversation } from "./conversation";
import { phrases } from "./phrases";

const maxLength = 500;

/** Pasted text can bring along characters that the server refuses, and that the writer cannot see to remove. */
function withoutHidden(text: string): string {
  return text
    .replace(/[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu, "")
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ")
    .trim();
}

export function TextForm({ conversation: { place, draft } }: { conversation: Conversation }) {
  const words = t().talk;
  const send = useAction(async () => {
    const sent = draft.value;
    const text = withoutHidden(sent.text);
    if (text) await talks.addRemark({ place, text, requestId: sent.requestId });
    // The writer may have begun the next message meanwhile.
    if (draft.value.text.startsWith(sent.text)) draft.value = draftOf(draft.value.text.slice(sent.text.length));
  });
  const onSubmit = (event: Event) => {
    event.preventDefault();
    send.run();
  };
  return (
    <form class="talk-form" onSubmit={onSubmit}>
      <div class="field">
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          enterKeyHint="send"
          maxLength={maxLength}
          aria-label={words.message}
          placeholder={words.message}
          value={draft.value.text}
          onInput={(event) => (draft.value = draftOf(event.currentTarget.value))}
        />
      </div>
      <Button type="submit" busy={send.busy}>
        {words.send}
      </Button>
      <ErrorNote error={send.error} />
    </form>
  );
}

export function PhraseButtons({
  conversation: { place },
  onSaid,
}: {
  conversation: Conversation;
  onSaid?: () => void;
}) {
  const [attempt, setAttempt] = useState(newRequestId);
  const say = useAction(async (phrase: Phrase) => {
    await talks.addRemark({ place, phrase, requestId: `${attempt}-${phrase}` });
    setAttempt(newRequestId());
    onSaid?.();
  });
  return (
    <>
      <div class="talk-phrases">
        {[...phrases()].map(([phrase, text]) => (
          <Button key={phrase} size="small" onClick={() => say.run(phrase)}>
            {text}
          </Button>
        ))}
      </div>
      <ErrorNote error={say.error} />
    </>
  );
}

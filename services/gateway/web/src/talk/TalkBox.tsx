import "./talk.css";
import { timestampMs } from "@bufbuild/protobuf/wkt";
import { useLayoutEffect, useRef } from "preact/hooks";
import { talks } from "../api/clients";
import { useAction } from "../api/hooks";
import { me, muteEnd } from "../api/session";
import { t } from "../i18n";
import { dayAndTime } from "../i18n/format";
import { Button } from "../ui/Button";
import { ErrorNote } from "../ui/Status";
import type { Conversation } from "./conversation";
import { RemarkLine } from "./RemarkLine";
import { PhraseButtons, TextForm } from "./Speaking";

// Scrolled this close to the end, the list follows new remarks.
const nearEndPx = 60;

function RemarkList({ conversation }: { conversation: Conversation }) {
  const { remarks } = conversation;
  const list = useRef<HTMLDivElement | null>(null);
  const following = useRef(true);
  const follow = () => {
    if (following.current) list.current?.scrollTo(0, list.current.scrollHeight);
  };
  useLayoutEffect(() => {
    following.current ||= remarks.at(-1)?.accountId === me.value?.id;
    follow();
  }, [remarks.length]);
  // In a dialog, the list has no size until that has opened.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div
      ref={list}
      class="talk-list"
      role="log"
      aria-label={t().talk.said}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
        (following.current = scrollHeight - scrollTop - clientHeight < nearEndPx)
      }
    >
      {remarks.length === 0 && <p class="soft">{t().talk.empty}</p>}
      {remarks.map((remark) => (
        <RemarkLine key={remark.number} conversation={conversation} remark={remark} />
      ))}
    </div>
  );
}

interface Props {
  conversation: Conversation;
  /** Says who hears it. */
  audience: string;
  onPhrase?: () => void;
}

/** A whole talk, with the means to speak and to mute it. */
export function TalkBox({ conversation, audience, onPhrase }: Props) {
  const words = t().talk;
  const { place, freeText, muted } = conversation;
  const mute = useAction(() => talks.muteTalk({ place, muted: !muted }));
  const phraseButtons = <PhraseButtons conversation={conversation} onSaid={onPhrase} />;
  return (
    <div class="stack talk">
      <RemarkList conversation={conversation} />
      <ErrorNote error={conversation.error} onRetry={conversation.reload} />
      {muteEnd.value && timestampMs(muteEnd.value) > Date.now() && (
        <p class="note warn">{t().peace.mutedUntil(dayAndTime(muteEnd.value))}</p>
      )}
      {freeText ? (
        <>
          <TextForm conversation={conversation} />
          <details>
            <summary>{words.fixedPhrases}</summary>
            {phraseButtons}
          </details>
        </>
      ) : (
        phraseButtons
      )}
      <div class="talk-foot">
        <small class="soft" role="status">
          {muted ? words.muted : audience}
        </small>
        <Button size="small" kind="quiet" busy={mute.busy} onClick={mute.run}>
          {muted ? words.unmute : words.mute}
        </Button>
      </div>
      <ErrorNote error={mute.error} />
    </div>
  );
}

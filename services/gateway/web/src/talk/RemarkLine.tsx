import "./talk.css";
import { useEffect, useRef } from "preact/hooks";
import { nameOf } from "../api/accounts";
import { talks } from "../api/clients";
import { me } from "../api/session";
import { online } from "../api/socket";
import type { Remark } from "../gen/otys/lobby/v1/table_pb";
import { t } from "../i18n";
import { timeOrDay } from "../i18n/format";
import { classes } from "../game/classes";
import { ReportButton } from "../reports/ReportButton";
import type { Conversation, Place } from "./conversation";
import { remarkText } from "./phrases";

/** Marks the talk as read up to a number once the element is on the screen, in a tab that is in view. 0 marks nothing. */
function useReadWhenSeen(place: Place, number: number) {
  const element = useRef<HTMLDivElement | null>(null);
  useEffect(() => {
    if (!number || !element.current || !online.value) return;
    let onScreen = false;
    const mark = () => {
      // If this fails, the remark stays unread until it is seen again.
      if (onScreen && !document.hidden) talks.markTalkRead({ place, number }).catch(() => undefined);
    };
    const observer = new IntersectionObserver((changes) => {
      onScreen = changes.at(-1)?.isIntersecting ?? false;
      mark();
    });
    observer.observe(element.current);
    document.addEventListener("visibilitychange", mark);
    return () => {
      observer.disconnect();
      document.removeEventListener("visibilitychange", mark);
    };
  }, [number, online.value]);
  return element;
}

export function RemarkLine({ conversation, remark }: { conversation: Conversation; remark: Remark }) {
  const element = useReadWhenSeen(conversation.place, remark === conversation.unread.at(-1) ? remark.number : 0);
  const isNew = conversation.isNew(remark);
  return (
    <div ref={element} class={classes("remark", { own: remark.accountId === me.value?.id, new: isNew })}>
      {remark.text && (
        <ReportButton flag accountId={remark.accountId} message={{ place: conversation.place, remark }} />
      )}
      <small>
        {isNew && <b>{t().talk.isNew} </b>}
        {timeOrDay(remark.time)}
      </small>{" "}
      <bdi class="remark-name">{nameOf(remark.accountId)}</bdi> <bdi class="remark-text">{remarkText(remark)}</bdi>
    </div>
  );
}

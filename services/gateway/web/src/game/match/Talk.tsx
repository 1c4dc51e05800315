import { timestampMs } from "@bufbuild/protobuf/wkt";
import { useState } from "preact/hooks";
import { useWatch } from "../../api/hooks";
import type { Remark, Table } from "../../gen/otys/lobby/v1/table_pb";
import { TalkService } from "../../gen/otys/lobby/v1/talk_service_pb";
import { AccountKind, type MatchInfo } from "../../gen/otys/rules/v1/match_pb";
import { t } from "../../i18n";
import { useConversation, type Conversation } from "../../talk/conversation";
import { remarkText } from "../../talk/phrases";
import { RemarkLine } from "../../talk/RemarkLine";
import { TextForm } from "../../talk/Speaking";
import { TalkBox } from "../../talk/TalkBox";
import { Dialog } from "../../ui/Dialog";
import { useMoment } from "../useMoment";
import { Tool } from "./GameFrame";
import type { Aside } from "./Log";

const bubbleMs = 6000;

/** A match's talk comes with its table. A tournament's match has none, and follows its talk instead. */
export function useMatchTalk(info: MatchInfo | undefined, table: Table | undefined, seated: boolean) {
  const place = { matchId: info?.matchId ?? "" };
  const watched = useWatch(TalkService.method.watchTalk, seated && info?.tournamentId ? { place } : undefined);
  return useConversation(place, seated ? (table?.talk ?? watched.data?.talk) : undefined);
}

/** The remarks, for the log. */
export function asidesOf(conversation: Conversation | undefined): Aside[] {
  if (!conversation) return [];
  return conversation.remarks.map((remark) => ({
    time: remark.time ? timestampMs(remark.time) : 0,
    line: <RemarkLine key={remark.number} conversation={conversation} remark={remark} />,
  }));
}

/** A remark as a speech bubble, which goes away by itself. Screen readers get it from the log. */
export function Bubble({ remark }: { remark: Remark }) {
  return useMoment(bubbleMs) ? (
    <span class="ot-bubble" aria-hidden="true">
      <bdi>{remarkText(remark)}</bdi>
    </span>
  ) : null;
}

/** The field under the log, where there is another person to write to. */
export function LogForm({ conversation, info }: { conversation?: Conversation; info?: MatchInfo }) {
  const people = info?.players.filter(({ kind }) => kind === AccountKind.GUEST || kind === AccountKind.MEMBER);
  const several = new Set(people?.map(({ accountId }) => accountId)).size > 1;
  return conversation?.freeText && !conversation.muted && several ? <TextForm conversation={conversation} /> : null;
}

export function TalkButton({ conversation }: { conversation: Conversation }) {
  const words = t().talk;
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const unread = conversation.unread.length;
  return (
    <>
      <span class="ot-talk" data-unread={unread || undefined}>
        <Tool
          sign="talk"
          label={unread > 0 ? `${words.title}: ${words.unread(unread)}` : words.title}
          onPress={() => setOpen(true)}
        />
      </span>
      {open && (
        <Dialog title={words.title} onClose={close}>
          <TalkBox conversation={conversation} audience={words.heardByPlayers} onPhrase={close} />
        </Dialog>
      )}
    </>
  );
}

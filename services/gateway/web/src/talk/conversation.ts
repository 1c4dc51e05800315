import { useSignal, type Signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { accountOf } from "../api/accounts";
import { newRequestId, talks } from "../api/clients";
import { useLoad } from "../api/hooks";
import { me } from "../api/session";
import type { Remark, Talk } from "../gen/otys/lobby/v1/table_pb";

/** Names a talk. */
export type Place = { tableId: string } | { matchId: string } | { friendId: string };

/** What is being written. The same text keeps its id, so that sending it again after a lost reply posts it once. */
export interface Draft {
  text: string;
  requestId: string;
}

/** The whole of a talk, as the visitor hears it. */
export interface Conversation {
  place: Place;
  remarks: Remark[];
  unread: Remark[];
  /** Whether a remark is unread, or was when this page opened. */
  isNew: (remark: Remark) => boolean;
  freeText: boolean;
  muted: boolean;
  draft: Signal<Draft>;
  /** Why the earlier remarks are missing, if they are. */
  error?: unknown;
  reload: () => void;
}

const pageSize = 200;

export function draftOf(text: string): Draft {
  return { text, requestId: newRequestId() };
}

/** Puts a talk together from its stream, which has only the latest remarks, and from calls for the others. */
class Transcript {
  private readonly byNumber = new Map<number, Remark>();
  /** No remark up to this number is missing. */
  wholeThrough = 0;

  constructor(readonly first: Talk | undefined) {}

  add({ remarks, lastEarlierNumber }: Talk): void {
    for (const number of this.byNumber.keys()) if (number > lastEarlierNumber) this.byNumber.delete(number);
    for (const remark of remarks) this.byNumber.set(remark.number, remark);
    if (lastEarlierNumber <= this.wholeThrough) this.wholeThrough = remarks.at(-1)?.number ?? lastEarlierNumber;
  }

  async fetchThrough(place: Place, number: number): Promise<void> {
    const afterNumber = this.wholeThrough;
    let pageToken = "";
    do {
      const page = await talks.listRemarks({ place, afterNumber, pageSize, pageToken });
      for (const remark of page.remarks) this.byNumber.set(remark.number, remark);
      pageToken = page.nextPageToken;
    } while (pageToken);
    this.wholeThrough = Math.max(this.wholeThrough, number);
  }

  /** Earlier remarks are not fetched again when their speaker is banned or deleted, so they are left out here. */
  remarks(): Remark[] {
    const stands = ({ accountId }: Remark) => !accountOf(accountId)?.banned && !accountOf(accountId)?.deleted;
    return [...this.byNumber.values()].filter(stands).sort((a, b) => a.number - b.number);
  }
}

/** Completes the talk that a stream brings. Whoever gets none takes no part. */
export function useConversation(place: Place, talk: Talk | undefined): Conversation | undefined {
  const key = JSON.stringify([place, me.value?.id, talk?.muted]);
  const transcript = useMemo(() => new Transcript(talk), [key]);
  const draft = useSignal<Draft>({ text: "", requestId: "" });
  if (talk) transcript.add(talk);
  const missingThrough = talk && talk.lastEarlierNumber > transcript.wholeThrough ? talk.lastEarlierNumber : 0;
  const { error, reload } = useLoad(async () => {
    if (missingThrough) await transcript.fetchThrough(place, missingThrough);
  }, [key, missingThrough > 0 && transcript.wholeThrough]);
  if (!talk) return undefined;

  const remarks = transcript.remarks();
  const unreadIn = ({ readNumber }: Talk, { number, accountId }: Remark) =>
    number > readNumber && accountId !== me.value?.id;
  const { first = talk } = transcript;
  const cameBefore = ({ number }: Remark) => number <= (first.remarks.at(-1)?.number ?? 0);
  return {
    place,
    remarks,
    unread: remarks.filter((remark) => unreadIn(talk, remark)),
    isNew: (remark) => unreadIn(cameBefore(remark) ? first : talk, remark),
    freeText: talk.freeText,
    muted: talk.muted,
    draft,
    error,
    reload,
  };
}

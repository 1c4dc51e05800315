import { nameOf } from "../api/accounts";
import { t } from "../i18n";
import { UnreadMark } from "./unread";

/** Leads to the conversation with a friend. */
export function TalkLink({ id }: { id: string }) {
  return (
    <a class="button small" href={`/talk/${id}`}>
      {t().talk.write}
      <span class="visually-hidden">: {nameOf(id)}</span>
      <UnreadMark id={id} />
    </a>
  );
}

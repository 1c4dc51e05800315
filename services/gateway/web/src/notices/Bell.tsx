import "./notices.css";
import { t } from "../i18n";
import { inbox } from "./inbox";

const mostShown = 99;

/** The header's link to the inbox, with the number of unread notices. */
export function Bell() {
  if (!inbox.value) return null;
  const { unread } = inbox.value;
  return (
    <a class="bell" href="/inbox" aria-label={t().notices.bell(unread)}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M4 17h16c-2-2-2-4-2-7a6 6 0 0 0-12 0c0 3 0 5-2 7zM10 20.5h4" />
      </svg>
      {unread > 0 && <b>{unread > mostShown ? `${mostShown}+` : unread}</b>}
    </a>
  );
}

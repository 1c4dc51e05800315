import { online } from "../api/socket";
import { stalled } from "../api/stall";
import { t } from "../i18n";

/** Says, over any page, that the server is gone or does not answer. */
export function ConnectionNote() {
  const trouble = !online.value ? t().common.offline : stalled.value ? t().common.stalled : "";
  return <div role="status">{trouble && <p class="offline">{trouble}</p>}</div>;
}

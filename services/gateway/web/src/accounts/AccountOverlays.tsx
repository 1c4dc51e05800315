import { banEnd, sessionEnd } from "../api/session";
import { site } from "../api/site";
import { t } from "../i18n";
import { dayAndTime } from "../i18n/format";
import { Button } from "../ui/Button";
import { accountLink } from "./accountLink";
import "./accounts.css";
import { InvitationDialog } from "./InvitationDialog";
import { LeaveGuestDialog } from "./LeaveGuestDialog";
import { NameDialog } from "./NameDialog";
import { useAccountChanges } from "./useAccountChanges";
import { WarningDialog } from "./WarningDialog";

function SignedOutNote() {
  const words = t().account;
  const reason = sessionEnd.value;
  if (!reason) return null;
  const close = () => (sessionEnd.value = undefined);
  return (
    <div class="signed-out">
      <div class="note warn" role="alert">
        <p>
          {words.sessionEnd[reason]}{" "}
          {reason === "banned" && banEnd.value && t().peace.banEnds(dayAndTime(banEnd.value))}
        </p>
        {reason === "banned" && site.value?.contact && (
          <p>
            {t().peace.contact}: <bdi>{site.value.contact}</bdi>
          </p>
        )}
        <div class="row">
          {reason === "signedOut" && (
            <a class="button small primary" href={accountLink()} onClick={close}>
              {words.backIn}
            </a>
          )}
          <Button size="small" onClick={close}>
            {t().common.close}
          </Button>
        </div>
      </div>
    </div>
  );
}

/** What the account may have to say or ask on any page. */
export function AccountOverlays() {
  useAccountChanges();
  return (
    <>
      <InvitationDialog />
      <LeaveGuestDialog />
      <NameDialog />
      <WarningDialog />
      <SignedOutNote />
    </>
  );
}

import { InvitationDialog } from "./InvitationDialog";

/** What the account may have to say or ask on any page. */
export function AccountOverlays() {
  return <InvitationDialog />;
}

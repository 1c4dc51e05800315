import { createClient } from "@connectrpc/connect";
import { refusalOf } from "../api/errors";
import { useLoad } from "../api/hooks";
import { me } from "../api/session";
import { transport } from "../api/transport";
import { MailService } from "../gen/otys/notify/v1/mail_service_pb";

export const mail = createClient(MailService, transport);

function load() {
  return mail.getMailSettings({}).catch((error: unknown) => {
    if (refusalOf(error)?.reason !== "NOTICES_OFF") throw error;
    return { enabled: false, settings: undefined };
  });
}

/** Whether the server sends e-mail, and the visitor's settings. A guest who sets a password has other ones. */
export function useMailSettings() {
  return useLoad(load, [me.value?.id, me.value?.kind]);
}

import "./notices.css";
import { signal } from "@preact/signals";
import { useAction } from "../api/hooks";
import { t } from "../i18n";
import { recall, remember } from "../storage";
import { Button } from "../ui/Button";
import { deviceState, switchDevice } from "./device";
import { inbox } from "./inbox";

const answeredKey = "pushOffer";
const answered = signal(recall(answeredKey) !== undefined);

function settle(): void {
  answered.value = true;
  remember(answeredKey, "answered");
}

/** Offers notifications to someone who waits for a slow game. It asks once in each browser. */
export function PushOffer() {
  const words = t().notices;
  const accept = useAction(() => switchDevice(true).then(settle));
  const state = deviceState.value;
  const possible = (state === "off" && "PushManager" in window) || state === "notInstalled";
  if (!possible || answered.value || !inbox.value) return null;
  return (
    <div class="note push-offer">
      <p>{state === "off" ? words.offer : words.device.notInstalled}</p>
      <div class="row">
        {state === "off" && (
          <Button size="small" kind="primary" busy={accept.busy} onClick={accept.run}>
            {words.accept}
          </Button>
        )}
        <Button size="small" kind="quiet" onClick={settle}>
          {state === "off" ? words.decline : t().common.close}
        </Button>
      </div>
    </div>
  );
}

import { useAction } from "../api/hooks";
import { me } from "../api/session";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Switch } from "../ui/forms";
import { ErrorNote } from "../ui/Status";
import { deviceState, switchDevice } from "./device";
import { pushState, syncPush } from "./push";

/** The switch for notifications on this device, or why there can be none. */
export function DeviceSwitch() {
  const words = t().notices.device;
  const change = useAction(switchDevice);
  const state = deviceState.value;
  const push = pushState.value;
  if (!me.value) return null;
  if (state !== "on" && state !== "off") return <p class="note">{words[state]}</p>;
  return (
    <>
      <Switch
        label={words.label}
        hint={state === "on" ? words.push[push.is] : undefined}
        value={state === "on"}
        onChange={change.run}
      />
      {state === "on" && push.is === "failed" && (
        <div class="row">
          <Button size="small" onClick={syncPush}>
            {t().common.retry}
          </Button>
        </div>
      )}
      <ErrorNote error={change.error ?? push.refusal} />
    </>
  );
}

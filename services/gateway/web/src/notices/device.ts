// The one switch for notifications on this device. It belongs to the account that turned it on.
import { computed, signal } from "@preact/signals";
import { me } from "../api/session";
import { mustInstallFirst } from "../shell/install";
import { recall, remember } from "../storage";

export type DeviceState = "insecure" | "notInstalled" | "unsupported" | "denied" | "off" | "on";

const ownerKey = "notify";
const supported = "Notification" in window && "serviceWorker" in navigator;

// Before push, the switch belonged to the browser.
if (recall("notifications") === "on") remember(ownerKey, recall("account"));
remember("notifications", undefined);

const owner = signal(recall(ownerKey));
const permission = signal(supported ? Notification.permission : "denied");

export const deviceState = computed((): DeviceState => {
  if (!isSecureContext) return "insecure";
  if (mustInstallFirst) return "notInstalled";
  if (!supported) return "unsupported";
  if (permission.value === "denied") return "denied";
  return permission.value === "granted" && me.value && owner.value === me.value.id ? "on" : "off";
});

/** Browsers ask for their permission only during a touch, so this must follow one at once. */
export async function switchDevice(on: boolean): Promise<void> {
  if (on) permission.value = await Notification.requestPermission();
  owner.value = on && permission.value === "granted" ? me.value?.id : undefined;
  remember(ownerKey, owner.value);
}

// The permission changes in the browser's or the phone's own settings.
for (const event of ["focus", "visibilitychange"])
  addEventListener(event, () => supported && (permission.value = Notification.permission));
addEventListener("storage", ({ key }) => {
  if (key !== `otys.${ownerKey}` || !supported) return;
  permission.value = Notification.permission;
  owner.value = recall(ownerKey);
});

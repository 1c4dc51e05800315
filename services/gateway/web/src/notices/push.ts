// Keeps the browser's push subscription, and the server's copy of it, in line with the switch.
import { base64Decode } from "@bufbuild/protobuf/wire";
import { signal } from "@preact/signals";
import { refusalOf } from "../api/errors";
import { me } from "../api/session";
import { worker } from "../shell/serviceWorker";
import { recall } from "../storage";
import { deviceState } from "./device";
import { inbox, noticesOff, notify } from "./inbox";
import { closeNotifications } from "./shown";

interface PushState {
  /** Without push, notifications come only from an open tab. */
  is: "unknown" | "working" | "unavailable" | "failed";
  /** Why the server would not have the subscription. */
  refusal?: unknown;
}

export const pushState = signal<PushState>({ is: "unknown" });

let sentEndpoint: string | undefined;

async function subscribe(manager: PushManager): Promise<PushState["is"]> {
  const { push, vapidPublicKey } = await notify.getStatus({});
  if (!push) return "unavailable";
  const key = new Uint8Array(base64Decode(vapidPublicKey));
  // A server that has lost its store has a new key, and the push service refuses it for the old subscription.
  const old = await manager.getSubscription();
  if (old && new Uint8Array(old.options.applicationServerKey ?? []).join() !== key.join()) await old.unsubscribe();
  const { endpoint, keys } = (await manager.subscribe({ userVisibleOnly: true, applicationServerKey: key })).toJSON();
  await notify.addPushSubscription({ endpoint, p256dh: keys?.p256dh, auth: keys?.auth });
  sentEndpoint = endpoint;
  return "working";
}

/** Either half is enough to end the pushes, so neither waits for the other to succeed. */
async function unsubscribe(manager: PushManager | undefined): Promise<void> {
  const subscription = await manager?.getSubscription();
  if (subscription && me.value)
    notify.removePushSubscription({ endpoint: subscription.endpoint }).catch(() => undefined);
  await Promise.all([subscription?.unsubscribe(), closeNotifications()]);
}

async function sync(): Promise<PushState["is"]> {
  const manager = (await worker)?.pushManager;
  // Another tab has signed in as someone else, and this one is about to follow.
  if ((recall("account") ?? me.value?.id) !== me.value?.id) return "unknown";
  if (deviceState.value !== "on") await unsubscribe(manager);
  else if (!manager || noticesOff.value) return "unavailable";
  else if (inbox.value) return subscribe(manager);
  return "unknown";
}

let lastSync = Promise.resolve();

/** Subscribes or unsubscribes as needed. Subscribing again mends one that was lost, changed or signed out. */
export function syncPush(): void {
  lastSync = lastSync.then(sync).then(
    (is) => void (pushState.value = { is }),
    (error: unknown) => void (pushState.value = { is: "failed", refusal: refusalOf(error) && error }),
  );
}

/** For a tab that stays open: tries again after a failure, or if the browser has dropped the subscription. */
export async function checkPush(): Promise<void> {
  const { is } = pushState.value;
  const present = is === "working" ? await (await worker)?.pushManager.getSubscription().catch(() => null) : null;
  if (is === "failed" || (is === "working" && present?.endpoint !== sentEndpoint)) syncPush();
}

import { isInView } from "./tap";

declare const self: ServiceWorkerGlobalScope;

/** What the server pushes; see NotifyService.AddPushSubscription. */
interface Payload {
  title?: string;
  body?: string;
  url?: string;
  tag?: string;
  waiting?: number;
  lang?: string;
  time?: number;
}

function read(data: PushMessageData | null): Payload {
  try {
    return (data?.json() as Payload | null) ?? {};
  } catch {
    return {};
  }
}

/** A notification leads only to this site. */
function ownPath(url: string): string {
  return /^\/(?![/\\])\S*$/.test(url) ? url : "/";
}

/** Every push must show something, or browsers end the subscription. So one for the page in view is closed again. */
export async function showPush(data: PushMessageData | null): Promise<void> {
  const { title = "Otys", body, url = "/", tag = "otys", waiting, lang, time } = read(data);
  const path = ownPath(url);
  const seen = await isInView(path);
  const look = { body, lang, timestamp: time, icon: "/icon-192.png", badge: "/icon-badge.png" };
  await self.registration.showNotification(title, {
    ...look,
    ...(seen ? { silent: true } : { renotify: true }),
    tag,
    data: path,
  });
  if (seen) for (const each of await self.registration.getNotifications({ tag })) each.close();
  if (waiting !== undefined && "setAppBadge" in navigator) await navigator.setAppBadge(waiting).catch(() => undefined);
}

/** Tells the server of the subscription that replaces an old one. If this fails, the page does it at its next load. */
export async function resubscribe({ oldSubscription, newSubscription }: PushSubscriptionChangeEvent): Promise<void> {
  const { pushManager } = self.registration;
  const subscription =
    newSubscription ??
    (await (oldSubscription ? pushManager.subscribe(oldSubscription.options) : pushManager.getSubscription()));
  if (!subscription) return;
  const { endpoint, keys } = subscription.toJSON();
  await fetch("/otys.notify.v1.NotifyService/AddPushSubscription", {
    method: "POST",
    headers: { "Content-Type": "application/json", "Otys-Page": "1" },
    body: JSON.stringify({ endpoint, p256dh: keys?.p256dh, auth: keys?.auth }),
  });
}

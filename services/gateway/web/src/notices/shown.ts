// The notifications that this device shows. Phones allow them only through the service worker.
import { worker } from "../shell/serviceWorker";

/** Shows a notification that leads back to the match on this page. */
export async function showMatchNotification(title: string, body: string): Promise<void> {
  const path = location.pathname;
  const tag = path.replace("/match/", "match-");
  const options = { body, tag, data: path, icon: "/icon-192.png", badge: "/icon-badge.png" };
  await (await worker)?.showNotification(title, options).catch(() => undefined);
}

/** Closes the notifications that lead to certain paths, or all of them. */
export async function closeNotifications(chosen: (path: string) => boolean = () => true): Promise<void> {
  const shown = (await (await worker)?.getNotifications().catch(() => undefined)) ?? [];
  for (const each of shown) if (chosen(each.data as string)) each.close();
}

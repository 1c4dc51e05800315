// The service worker. It caches nothing: every page comes from the server, so an upgrade leaves none stale.
import { offlinePage } from "./offline";
import { resubscribe, showPush } from "./push";
import { bringUp } from "./tap";

declare const self: ServiceWorkerGlobalScope;

/** What a proxy answers while the server behind it is away. */
const serverAway = [502, 503, 504];

async function load(event: FetchEvent): Promise<Response> {
  try {
    const response = ((await event.preloadResponse) as Response | undefined) ?? (await fetch(event.request));
    return serverAway.includes(response.status) ? offlinePage() : response;
  } catch {
    return offlinePage();
  }
}

self.addEventListener("install", () => void self.skipWaiting());

self.addEventListener("activate", (event) => {
  // The browser then asks for a page while this worker is still starting.
  const preload = self.registration.navigationPreload as NavigationPreloadManager | undefined;
  event.waitUntil(Promise.all([preload?.enable(), self.clients.claim()]));
});

self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") event.respondWith(load(event));
});

self.addEventListener("push", (event) => event.waitUntil(showPush(event.data)));

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe(event).catch(() => undefined)));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data as string));
});

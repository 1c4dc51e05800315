import type { FromWorker, Whereabouts } from "../src/shell/workerMessages";

declare const self: ServiceWorkerGlobalScope;

/** A tab at one of these has nothing to lose by going elsewhere. */
const idlePaths = ["/", "/inbox"];
/** A tab that the browser has frozen does not answer. */
const answerMs = 400;

interface Tab {
  client: WindowClient;
  now?: Whereabouts;
}

/** A client's url is the one that it was loaded at, so only the page knows where it is now. */
function ask(client: WindowClient): Promise<Tab> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Whereabouts>) => resolve({ client, now: data });
    setTimeout(() => resolve({ client }), answerMs);
    client.postMessage({} satisfies FromWorker, [port2]);
  });
}

async function allTabs(): Promise<Tab[]> {
  return Promise.all((await self.clients.matchAll({ type: "window", includeUncontrolled: true })).map(ask));
}

function isAt(href: string, path: string): boolean {
  const { pathname, search } = new URL(href);
  return path === pathname || path === pathname + search;
}

export async function isInView(path: string): Promise<boolean> {
  return (await allTabs()).some(({ now }) => now?.visible && isAt(now.href, path));
}

/** Brings up a page: the tab that has it already, or else an idle tab, or else a new one. */
export async function bringUp(path: string): Promise<void> {
  const tabs = await allTabs();
  const tab =
    tabs.find(({ client, now }) => isAt(now?.href ?? client.url, path)) ??
    tabs.find(({ now }) => now && idlePaths.some((idle) => isAt(now.href, idle)));
  // The tab may have closed meanwhile.
  const focused = await tab?.client.focus().catch(() => undefined);
  if (focused) focused.postMessage({ goTo: path } satisfies FromWorker);
  else await self.clients.openWindow(path);
}

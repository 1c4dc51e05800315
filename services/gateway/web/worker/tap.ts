declare const self: ServiceWorkerGlobalScope;

/** A tab at one of these has nothing to lose by going elsewhere. */
const idlePaths = ["/", "/inbox"];

function isAt(tab: WindowClient, path: string): boolean {
  const { pathname, search } = new URL(tab.url);
  return path === pathname || path === pathname + search;
}

function allTabs(): Promise<readonly WindowClient[]> {
  return self.clients.matchAll({ type: "window", includeUncontrolled: true });
}

export async function isInView(path: string): Promise<boolean> {
  return (await allTabs()).some((tab) => tab.focused && isAt(tab, path));
}

/** Brings up a page: the tab that has it already, or else an idle tab, or else a new one. */
export async function bringUp(path: string): Promise<void> {
  const tabs = await allTabs();
  const tab = tabs.find((each) => isAt(each, path)) ?? tabs.find((each) => idlePaths.some((idle) => isAt(each, idle)));
  try {
    await tab?.focus();
    if (tab && !isAt(tab, path)) await tab.navigate(path);
    if (tab) return;
  } catch {
    // The tab has closed meanwhile, or is not this worker's to steer.
  }
  await self.clients.openWindow(path);
}

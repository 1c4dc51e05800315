import { signal } from "@preact/signals";

/** The page's address. Reading it in a component redraws that component when the address changes. */
export const address = signal(new URL(location.href));

export function navigate(to: string, { replace = false } = {}): void {
  const samePage = new URL(to, location.href).pathname === location.pathname;
  if (replace) history.replaceState(null, "", to);
  else history.pushState(null, "", to);
  address.value = new URL(location.href);
  if (!samePage) scrollTo(0, 0);
}

export function queryValue(name: string): string {
  return address.value.searchParams.get(name) ?? "";
}

/** Changes the address's query in place. An empty value removes its name. */
export function setQuery(values: Record<string, string>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  navigate(url.href, { replace: true });
}

function followLink(event: MouseEvent): void {
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (modified || event.defaultPrevented || !link || link.target || link.download) return;
  if (link.origin !== location.origin || link.getAttribute("href")?.startsWith("#")) return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
}

addEventListener("click", followLink);
addEventListener("popstate", () => (address.value = new URL(location.href)));

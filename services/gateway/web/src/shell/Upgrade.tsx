// A tab may stay open for days. It looks for a newer page whenever it may have missed a restart of the server.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { online } from "../api/socket";
import { t } from "../i18n";
import { address } from "../router";
import { Button } from "../ui/Button";

/** After a restart every tab is back at once, and the games come first. */
const lookAfterMs = { least: 5000, spread: 55_000 };
/** A phone that slept this long may have slept through a restart. */
const longAwayMs = 60_000;

const buildOf = (page: Document) => page.querySelector<HTMLMetaElement>("meta[name=otys-build]")?.content;

const outdated = signal(false);
let inDoubt = false;
let hiddenAt = Date.now();

async function look(): Promise<void> {
  if (!inDoubt) return;
  try {
    const page = await (await fetch("/", { cache: "no-cache" })).text();
    const build = buildOf(new DOMParser().parseFromString(page, "text/html"));
    inDoubt = !build;
    if (build) outdated.value = build !== buildOf(document);
  } catch {
    // It is tried again at the next occasion.
  }
}

/** For a tab that misses a file, which an upgrade may have replaced. */
export async function reloadIfOutdated(): Promise<void> {
  inDoubt = true;
  await look();
  if (outdated.value) location.reload();
}

/** Home and a match keep all that matters through a reload, but for an open dialog and what is being typed. */
function reloadLosesNothing(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>("textarea, input:not([type=radio], [type=checkbox])");
  return (
    /^\/($|match\/)/.test(location.pathname) &&
    !document.querySelector("dialog[open]") &&
    ![...fields].some(({ value }) => value)
  );
}

async function onVisibilityChange(): Promise<void> {
  if (document.hidden) {
    hiddenAt = Date.now();
    return;
  }
  inDoubt ||= Date.now() - hiddenAt > longAwayMs;
  await look();
  if (outdated.value && online.value && reloadLosesNothing()) location.reload();
}

/** Loads a newer page when the visitor returns to the tab or goes to another page, and until then offers it. */
export function Upgrade({ floating }: { floating: boolean }) {
  const [putOff, setPutOff] = useState(false);
  useEffect(() => {
    const listener = () => void onVisibilityChange();
    document.addEventListener("visibilitychange", listener);
    return () => document.removeEventListener("visibilitychange", listener);
  }, []);
  useEffect(() => {
    inDoubt ||= !online.value;
    if (!online.value || !inDoubt) return;
    const timer = setTimeout(() => void look(), lookAfterMs.least + lookAfterMs.spread * Math.random());
    return () => clearTimeout(timer);
  }, [online.value]);
  useEffect(() => {
    if (outdated.value && online.value && !document.querySelector("dialog[open]")) location.reload();
  }, [address.value.pathname]);
  return (
    <div role="status">
      {outdated.value && !putOff && (
        <div class={floating ? "note upgrade floating" : "note upgrade"}>
          <p>{t().shell.upgraded}</p>
          <div class="row">
            <Button size="small" kind="primary" onClick={() => location.reload()}>
              {t().shell.reload}
            </Button>
            <Button size="small" kind="quiet" onClick={() => setPutOff(true)}>
              {t().tournaments.later}
            </Button>
          </div>
        </div>
      )}
    </div>
  );
}

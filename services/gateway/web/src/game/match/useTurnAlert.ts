import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { turnOnScreen } from "../../shell/badge";
import { chime } from "./chime";
import { notifications, sound } from "./settings";

const litIcon = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="16" cy="16" r="16" fill="#ffc35a"/>' +
    '<circle cx="16" cy="16" r="9" fill="#0a1c2b"/><circle cx="16" cy="16" r="4" fill="#fff"/></svg>',
)}`;

/** Browsers offer notifications only to secure origins. */
export const canNotify = () => isSecureContext && "Notification" in window;

function notify(title: string, body: string): Notification | undefined {
  if (notifications.value === "off" || !document.hidden || !canNotify() || Notification.permission !== "granted")
    return;
  try {
    const notification = new Notification(title, { body, tag: location.pathname, icon: "/icon.svg" });
    notification.onclick = () => window.focus();
    return notification;
  } catch {
    // Phones allow notifications only from a service worker. The title and the icon still show the turn.
    return undefined;
  }
}

/**
 * Tells the player that a turn has come: by the title and the icon, and by a sound and a notification if they wish.
 * turn names the player's present turn, and is undefined while they wait.
 */
export function useTurnAlert(turn: string | undefined, title: string): void {
  const fullTitle = turn ? `● ${t().game.yourTurn} · Otys` : `${title} · Otys`;
  useEffect(() => {
    document.title = fullTitle;
  }, [fullTitle]);
  useEffect(() => {
    if (!turn) return;
    const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
    const usual = icon?.href ?? "";
    if (icon) icon.href = litIcon;
    turnOnScreen.value = true;
    if (sound.value === "on") chime();
    const notification = notify(t().game.yourTurn, title);
    return () => {
      if (icon) icon.href = usual;
      turnOnScreen.value = false;
      notification?.close();
    };
  }, [turn]);
}

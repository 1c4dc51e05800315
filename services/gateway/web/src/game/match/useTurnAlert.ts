import { useEffect } from "preact/hooks";
import { siteName } from "../../api/site";
import { t } from "../../i18n";
import { deviceState } from "../../notices/device";
import { pushState } from "../../notices/push";
import { closeNotifications, showMatchNotification } from "../../notices/shown";
import { turnOnScreen } from "../../shell/badge";
import { chime } from "./chime";
import { sound } from "./settings";

const litIcon = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="16" cy="16" r="16" fill="#ffc35a"/>' +
    '<circle cx="16" cy="16" r="9" fill="#0a1c2b"/><circle cx="16" cy="16" r="4" fill="#fff"/></svg>',
)}`;

/**
 * Tells the player that a turn has come: by the title and the icon, and by a sound and a notification if they wish.
 * turn names the player's present turn, and is undefined while they wait.
 * Where push works, the notification is left to the server, which knows the switches and the quiet hours.
 */
export function useTurnAlert(turn: string | undefined, title: string): void {
  const fullTitle = turn ? `● ${t().game.yourTurn} · ${siteName()}` : `${title} · ${siteName()}`;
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
    const { pathname } = location;
    const pushed = pushState.value.is === "working";
    if (document.hidden && deviceState.value === "on" && !pushed) void showMatchNotification(t().game.yourTurn, title);
    return () => {
      if (icon) icon.href = usual;
      turnOnScreen.value = false;
      if (document.hidden) void closeNotifications((path) => path === pathname);
    };
  }, [turn]);
}

import { useEffect } from "preact/hooks";
import { me } from "../api/session";
import { online } from "../api/socket";
import { language } from "../i18n";
import { address } from "../router";
import { deviceState } from "./device";
import { inbox, noticesOff, notify, useInbox } from "./inbox";
import { alsoShown, attended, visible } from "./looking";
import { placeChanged, placeTold, tellPlace } from "./place";
import { checkPush, pushState, syncPush } from "./push";
import { closeNotifications } from "./shown";

/** What the visitor is looking at needs no notice. The server drops a push that is read within a second. */
function useReadWhatIsInView(): void {
  const { pathname, search } = address.value;
  const top = inbox.value;
  const looking = attended.value && online.value;
  useEffect(() => {
    if (!looking) return;
    const here = [pathname, pathname + search, alsoShown.value];
    // A push cannot be called back, so one about a game that was since seen on another device goes now.
    const settled = (path: string) =>
      pushState.value.is === "working" &&
      path.startsWith("/match/") &&
      top?.unreadMatchIds.every((id) => path !== `/match/${id}`) === true;
    void closeNotifications((path) => here.includes(path) || settled(path));
    const matchId = top?.unreadMatchIds.find((id) => pathname === `/match/${id}`);
    const ids = top?.notices.filter(({ read, url }) => !read && here.includes(url)).map(({ id }) => id) ?? [];
    if (matchId || ids.length > 0) notify.markRead(matchId ? { matchId } : { ids }).catch(() => undefined);
  }, [top, pathname, search, alsoShown.value, looking, pushState.value.is]);
}

/** On every page, and draws nothing: follows the inbox, and keeps the server and this device in step. */
export function Notices() {
  useInbox();
  useReadWhatIsInView();
  const myId = me.value?.id;
  const on = deviceState.value === "on";
  const reachable = inbox.value !== undefined;
  useEffect(syncPush, [myId, on, reachable, noticesOff.value]);
  useEffect(() => {
    if (online.value && visible.value) void checkPush();
  }, [online.value, visible.value]);
  useEffect(() => {
    if (reachable && visible.value && (on ? !placeTold() : placeChanged())) tellPlace().catch(() => undefined);
  }, [myId, on, reachable, language.value, visible.value, online.value]);
  return null;
}

import { timestampMs } from "@bufbuild/protobuf/wkt";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { site } from "../api/site";
import { t } from "../i18n";
import { recall, remember } from "../storage";
import { Button } from "../ui/Button";

/** Longer waits overflow setTimeout. */
const longestWaitMs = 2 ** 31 - 1;

/** A game fills the window, and so must know how much of that the banner takes. */
function Banner({ text, onClose }: { text: string; onClose: () => void }) {
  const banner = useRef<HTMLDivElement | null>(null);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const observer = new ResizeObserver(() =>
      style.setProperty("--announcement", `${banner.current?.offsetHeight ?? 0}px`),
    );
    if (banner.current) observer.observe(banner.current);
    return () => {
      observer.disconnect();
      style.removeProperty("--announcement");
    };
  }, []);
  return (
    <div ref={banner} class="note warn announcement">
      <bdi>{text}</bdi>
      <Button size="small" kind="quiet" onClick={onClose}>
        {t().common.close}
      </Button>
    </div>
  );
}

/** The moderators' banner, until its time is up or the visitor closes it. */
export function Announcement() {
  const { announcement = "", announcementEndTime } = site.value ?? {};
  const endMs = announcementEndTime ? timestampMs(announcementEndTime) : Infinity;
  const banner = `${endMs} ${announcement}`;
  const [closed, setClosed] = useState(recall("closedBanner"));
  useEffect(() => {
    const waitMs = endMs - Date.now();
    if (waitMs > longestWaitMs) return;
    const timer = setTimeout(() => setClosed(banner), waitMs);
    return () => clearTimeout(timer);
  }, [banner]);
  const close = () => {
    setClosed(banner);
    remember("closedBanner", banner);
  };
  return (
    <div role="status">
      {announcement && closed !== banner && Date.now() < endMs && <Banner text={announcement} onClose={close} />}
    </div>
  );
}

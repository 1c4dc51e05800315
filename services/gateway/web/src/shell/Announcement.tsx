import { timestampMs } from "@bufbuild/protobuf/wkt";
import { useEffect, useState } from "preact/hooks";
import { site } from "../api/site";
import { t } from "../i18n";
import { recall, remember } from "../storage";
import { Button } from "../ui/Button";

/** Longer waits overflow setTimeout. */
const longestWaitMs = 2 ** 31 - 1;

/** The moderators' banner, until its time is up or the visitor closes it. */
export function Announcement({ floating }: { floating: boolean }) {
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
      {announcement && closed !== banner && Date.now() < endMs && (
        <div class={floating ? "note warn announcement floating" : "note warn announcement"}>
          <bdi>{announcement}</bdi>
          <Button size="small" kind="quiet" onClick={close}>
            {t().common.close}
          </Button>
        </div>
      )}
    </div>
  );
}

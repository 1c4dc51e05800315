import { useEffect, useRef } from "preact/hooks";
import { online } from "../api/socket";
import { missingPart } from "../onDemand";
import { FailedPage, Spinner } from "../ui/Status";
import { reloadIfOutdated } from "./Upgrade";

/** Stands in for a page whose code has yet to come. It fails without a connection, and after an upgrade. */
export function Pending({ load, failed }: { load: () => void; failed: boolean }) {
  const wasOffline = useRef(false);
  useEffect(load, []);
  useEffect(() => {
    wasOffline.current ||= !online.value;
    if (!failed || !online.value) return;
    if (wasOffline.current) location.reload();
    else void reloadIfOutdated();
  }, [failed, online.value]);
  return failed ? <FailedPage {...missingPart} /> : <Spinner />;
}

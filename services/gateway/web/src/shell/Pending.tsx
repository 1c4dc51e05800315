import { useEffect, useRef } from "preact/hooks";
import { online } from "../api/socket";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Empty, Page } from "../ui/Page";
import { Spinner } from "../ui/Status";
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
  if (!failed) return <Spinner />;
  return (
    <Page title={t().shell.cannotShow} narrow>
      <Empty text={t().common.unreachable}>
        <Button kind="primary" onClick={() => location.reload()}>
          {t().shell.reload}
        </Button>
      </Empty>
    </Page>
  );
}

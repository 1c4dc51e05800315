import { useRef, useState } from "preact/hooks";
import { useLoad, useRefresh } from "../api/hooks";
import { Button } from "../ui/Button";
import { Choice } from "../ui/forms";
import { Empty, Panel } from "../ui/Page";
import { Loaded } from "../ui/Status";
import { operator } from "./client";
import { ReportCard } from "./ReportCard";
import { byId } from "./Sanctions";
import { t } from "./texts";

const pageSize = 10;

/** Fetches all the pages that are in view again, since other moderators close reports too. */
function Reports({ closed, accountId }: { closed: boolean; accountId?: string }) {
  const words = t().operator.reports;
  const pages = useRef(1);
  const loaded = useLoad(async () => {
    const request = { closed, pageSize, ...(accountId && byId(accountId)) };
    let { reports, nextPageToken } = await operator.listReports(request);
    for (let page = 1; page < pages.current && nextPageToken; page++) {
      const next = await operator.listReports({ ...request, pageToken: nextPageToken });
      [reports, nextPageToken] = [[...reports, ...next.reports], next.nextPageToken];
    }
    return { reports, more: nextPageToken !== "" };
  }, []);
  useRefresh(loaded);
  const showMore = () => {
    pages.current++;
    loaded.reload();
  };
  return (
    <Loaded from={loaded}>
      {({ reports, more }) => (
        <>
          {reports.length === 0 && <Empty text={closed ? words.noneClosed : words.noneOpen} />}
          {reports.map((report) => (
            <ReportCard key={report.id} report={report} withAccount={!accountId} onClosed={loaded.reload} />
          ))}
          {more && <Button onClick={showMore}>{t().common.more}</Button>}
        </>
      )}
    </Loaded>
  );
}

/** The open or the closed reports, of everybody or about one account. */
export function ReportList({ accountId }: { accountId?: string }) {
  const words = t().operator.reports;
  const [closed, setClosed] = useState(false);
  const options = [
    { value: false, label: words.open },
    { value: true, label: words.closed },
  ];
  return (
    <>
      <Choice label={words.show} options={options} value={closed} onChange={setClosed} />
      <Reports key={closed} closed={closed} accountId={accountId} />
    </>
  );
}

export function ReportsSection() {
  return (
    <Panel>
      <ReportList />
      <small class="soft">{t().operator.reports.privacy}</small>
    </Panel>
  );
}

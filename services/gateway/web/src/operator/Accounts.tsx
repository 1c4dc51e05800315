import { useEffect, useState } from "preact/hooks";
import { AccountFilter } from "../gen/otys/lobby/v1/operator_accounts_pb";
import { queryValue, setQuery } from "../router";
import { Choice, Field } from "../ui/forms";
import { Panel } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { operator } from "./client";
import { AccountRow } from "./Standing";
import { t } from "./texts";

const typingPauseMs = 250;

export function AccountList({ query = "", filter, empty }: { query?: string; filter: AccountFilter; empty: string }) {
  const load = async (pageToken: string) => {
    const { accounts, nextPageToken } = await operator.listAccounts({ query, filter, pageSize: 20, pageToken });
    return { items: accounts, nextPageToken };
  };
  return (
    <Paged key={`${filter} ${query}`} load={load} empty={empty}>
      {(file) => <AccountRow key={file.account?.id} file={file} />}
    </Paged>
  );
}

export function AccountsSection() {
  const words = t().operator.accounts;
  // The address keeps the search, for the way back from an account.
  const query = queryValue("q");
  const [typed, setTyped] = useState(query);
  const [filter, setFilter] = useState<AccountFilter>(AccountFilter.UNSPECIFIED);
  useEffect(() => {
    if (typed.trim() === query) return;
    const timer = setTimeout(() => setQuery({ q: typed.trim() }), typingPauseMs);
    return () => clearTimeout(timer);
  }, [typed]);
  const filters = [
    { value: AccountFilter.UNSPECIFIED, label: words.newest },
    { value: AccountFilter.MUTED, label: words.muted },
    { value: AccountFilter.BANNED, label: words.banned },
  ];
  return (
    <Panel>
      <Field type="search" label={words.search} value={typed} onChange={setTyped} />
      {!query && <Choice label={t().operator.reports.show} options={filters} value={filter} onChange={setFilter} />}
      <AccountList query={query} filter={filter} empty={words.none} />
    </Panel>
  );
}

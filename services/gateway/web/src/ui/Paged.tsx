import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { useAction, useLoad } from "../api/hooks";
import { t } from "../i18n";
import { Button } from "./Button";
import { Empty } from "./Page";
import { ErrorNote, Loaded } from "./Status";

interface ListPage<T> {
  items: T[];
  nextPageToken: string;
}

interface Props<T> {
  load: (pageToken: string) => Promise<ListPage<T>>;
  empty: string;
  children: (item: T) => ComponentChild;
}

/** A list that grows a page at a time. Give it a new key to start again. */
export function Paged<T>({ load, empty, children }: Props<T>) {
  const first = useLoad(() => load(""), []);
  const [grown, setGrown] = useState<ListPage<T>>();
  const list = grown ?? first.data;
  const more = useAction(async ({ items, nextPageToken }: ListPage<T>) => {
    const next = await load(nextPageToken);
    setGrown({ ...next, items: [...items, ...next.items] });
  });
  if (list?.items.length === 0 && !list.nextPageToken) return <Empty text={empty} />;
  return (
    <Loaded from={{ ...first, data: list }}>
      {(shown) => (
        <>
          <ul class="list">{shown.items.map(children)}</ul>
          <ErrorNote error={more.error} />
          {shown.nextPageToken && (
            <Button busy={more.busy} onClick={() => more.run(shown)}>
              {t().common.more}
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}

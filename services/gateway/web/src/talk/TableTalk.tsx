import type { Table } from "../gen/otys/lobby/v1/table_pb";
import { t } from "../i18n";
import { Panel } from "../ui/Page";
import { useConversation } from "./conversation";
import { TalkBox } from "./TalkBox";

/** The talk at a table that waits, for those who sit there. */
export function TableTalk({ table }: { table: Table }) {
  const conversation = useConversation({ tableId: table.id }, table.talk);
  if (!conversation) return null;
  return (
    <Panel title={t().talk.title}>
      <TalkBox conversation={conversation} audience={t().talk.heardAtTable} />
    </Panel>
  );
}

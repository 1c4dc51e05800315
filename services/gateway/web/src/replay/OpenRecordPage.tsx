import "./open-record.css";
import { useState } from "preact/hooks";
import { useAction } from "../api/hooks";
import { me } from "../api/session";
import { t } from "../i18n";
import { PastGames } from "../ratings/PastGames";
import { navigate } from "../router";
import { Icon } from "../game/art/Icon";
import { Page } from "../ui/Page";
import { ErrorNote, Spinner } from "../ui/Status";
import { fileId, openRecord } from "./game";

// The gateway takes no larger request.
const maxRecordBytes = 512 * 1024;

export function OpenRecordPage({ query = "" }: { query?: string }) {
  const words = t().replay;
  const [tooLarge, setTooLarge] = useState(false);
  const open = useAction(async (file: File | undefined) => {
    setTooLarge(file !== undefined && file.size > maxRecordBytes);
    if (!file || file.size > maxRecordBytes) return;
    await openRecord(await file.text());
    navigate(`/replay/${fileId}${query}`);
  });
  const choose = (input: HTMLInputElement) => {
    open.run(input.files?.[0]);
    // Choosing the same file again, once it is mended, must count as a change.
    input.value = "";
  };
  return (
    <Page title={words.open} lead={words.openLead} narrow>
      <label class="drop-zone">
        <Icon name="hand" />
        {words.choose}
        <input
          type="file"
          title={words.choose}
          accept=".json,application/json"
          onChange={(event) => choose(event.currentTarget)}
        />
      </label>
      {open.busy && <Spinner />}
      <ErrorNote error={open.error} />
      {tooLarge && (
        <p class="note bad" role="alert">
          {words.tooLarge}
        </p>
      )}
      {me.value && !query && <PastGames accountId={me.value.id} opens="replay" />}
    </Page>
  );
}

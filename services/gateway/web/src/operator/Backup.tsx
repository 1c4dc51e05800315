import { useState } from "preact/hooks";
import { useAction } from "../api/hooks";
import { download } from "../download";
import { Form } from "../ui/forms";
import { Panel } from "../ui/Page";
import { operator, patiently } from "./client";
import { sizeText } from "./size";
import { t } from "./texts";

export function BackupSection() {
  const words = t().operator.backup;
  const [share, setShare] = useState<number>();
  const [savedBytes, setSavedBytes] = useState(0);
  const fileName = `otys-${new Date().toISOString().slice(0, 10)}.zip`;
  const fetchBackup = useAction(async () => {
    setShare(undefined);
    setSavedBytes(0);
    // A browser may keep blobs on disk, so a large backup need not fit in a phone's memory.
    const parts: Blob[] = [];
    let bytes = 0;
    for await (const { data, totalBytes } of operator.downloadBackup({}, patiently)) {
      parts.push(new Blob([data.slice()]));
      bytes += data.length;
      setShare(bytes / Number(totalBytes));
    }
    download(fileName, new Blob(parts), "application/zip");
    setSavedBytes(bytes);
  });
  return (
    <Panel>
      <Form action={fetchBackup} submit={words.download}>
        <p>{words.text}</p>
        <p class="note warn">{words.private}</p>
      </Form>
      {fetchBackup.busy && <progress class="backup-progress" aria-label={words.progress} value={share} />}
      <div role="status">{savedBytes > 0 && words.saved(sizeText(savedBytes))}</div>
      <p class="soft">
        {words.restore} <code>otys restore {fileName}</code>
      </p>
    </Panel>
  );
}

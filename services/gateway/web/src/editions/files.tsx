import { create } from "@bufbuild/protobuf";
import { useState } from "preact/hooks";
import { editions } from "../api/clients";
import { useAction } from "../api/hooks";
import { download } from "../download";
import { EditionProblemSchema, type EditionProblem } from "../gen/otys/rules/v1/edition_service_pb";
import { Button } from "../ui/Button";
import { ErrorNote } from "../ui/Status";
import { FileProblems } from "./problems";
import { t } from "./texts";

// With the rest of a request, this is what the gateway takes.
const mostKibibytes = 250;

interface UploadProps {
  label: string;
  /** Gets the file's bytes, since the server knows more encodings than a browser. It returns the file's problems. */
  upload: (file: Uint8Array) => Promise<EditionProblem[]>;
}

export function Upload({ label, upload }: UploadProps) {
  const words = t().editions.file;
  const [refused, setRefused] = useState<{ name: string; problems: EditionProblem[] }>();
  const action = useAction(async (file: File) => {
    setRefused(undefined);
    const problems =
      file.size > mostKibibytes * 1024
        ? [create(EditionProblemSchema, { code: "too_large", reason: `the file is larger than ${mostKibibytes} KiB` })]
        : await upload(new Uint8Array(await file.arrayBuffer()));
    setRefused({ name: file.name, problems });
  });
  const choose = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) action.run(file);
    // Choosing the same file again, once it is mended, must count as a change.
    input.value = "";
  };
  return (
    <>
      <p>
        <label class="button upload" aria-busy={action.busy}>
          {label}
          <input type="file" onChange={(event) => choose(event.currentTarget)} />
        </label>
      </p>
      <ErrorNote error={action.error} />
      {refused && <FileProblems title={words.refused(refused.name)} problems={refused.problems} />}
    </>
  );
}

type FileRequest = Parameters<typeof editions.getEditionFile>[0];

export function Download({ name, which }: { name: string; which: () => Promise<FileRequest> }) {
  const action = useAction(async () => {
    const { text } = await editions.getEditionFile(await which());
    download(`${name.trim().replace(/[^\p{L}\p{N}]+/gu, "-") || "otys"}.yaml`, text, "application/yaml");
  });
  return (
    <>
      <p>
        <Button busy={action.busy} onClick={action.run}>
          {t().editions.file.download}
        </Button>
      </p>
      <ErrorNote error={action.error} />
    </>
  );
}

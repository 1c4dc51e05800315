import "./editions.css";
import { useState } from "preact/hooks";
import { editions } from "../api/clients";
import { builtInName } from "../api/editions";
import { useAction, useLoad } from "../api/hooks";
import type { OwnEdition } from "../gen/otys/rules/v1/own_edition_service_pb";
import { timeOrDay } from "../i18n/format";
import { rulesAddress } from "../rules/addresses";
import { Field, Form, Select } from "../ui/forms";
import { Badge, Page, Panel } from "../ui/Page";
import { Loaded } from "../ui/Status";
import { useOwnEditions } from "./client";
import { useCreateEdition } from "./creating";
import { Upload } from "./files";
import { t } from "./texts";

function OwnLine({ own }: { own: OwnEdition }) {
  const words = t().editions;
  return (
    <li>
      <div class="list-lines grow">
        <a class="list-link" href={`/edition/${own.id}`}>
          <bdi>{own.draft?.name || t().ownBox.title}</bdi>
        </a>
        <small class="soft">{words.summary(own.confirmed.length, timeOrDay(own.updateTime))}</small>
      </div>
      {own.problems.length > 0 && <Badge tone="bad">{words.marks.problem}</Badge>}
      {own.sharedPlayName && <Badge tone="good">{words.share.shared}</Badge>}
    </li>
  );
}

function Start() {
  const words = t().editions;
  const [name, setName] = useState("");
  const [copyOf, setCopyOf] = useState("");
  const offered = useLoad(() => editions.listEditions({}), []).data?.editions ?? [];
  const createEdition = useCreateEdition();
  const start = useAction(() => createEdition({ name: name.trim() || words.suggestedName, copyOf }));
  return (
    <Panel title={words.startTitle}>
      <ol class="edition-steps">
        {words.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <Form action={start} submit={words.start}>
        <Field label={words.name} placeholder={words.suggestedName} value={name} onChange={setName} />
        {offered.length > 1 && (
          <Select
            label={words.startFrom}
            value={copyOf}
            onChange={setCopyOf}
            options={offered.map(({ name, builtIn }) => ({ value: builtIn ? "" : name, label: name }))}
          />
        )}
      </Form>
      <hr />
      <p class="soft">{words.file.uploadLead}</p>
      <Upload label={words.file.upload} upload={(file) => createEdition({ file })} />
    </Panel>
  );
}

export function EditionsPage() {
  const words = t().editions;
  const own = useOwnEditions();
  return (
    <Page title={t().ownBox.title} lead={words.lead} narrow>
      <Loaded from={own}>
        {(list) =>
          list.length > 0 && (
            <Panel title={words.yours}>
              <ul class="list">
                {list.map((each) => (
                  <OwnLine key={each.id} own={each} />
                ))}
              </ul>
            </Panel>
          )
        }
      </Loaded>
      <Start />
      <p>
        <a href={rulesAddress("differences", builtInName)}>{t().differences.title}</a>
      </p>
    </Page>
  );
}

import "./editions.css";
import { useState } from "preact/hooks";
import { useAction, useLoad } from "../api/hooks";
import { OfferChange, type EditionSummary } from "../gen/otys/rules/v1/edition_service_pb";
import { EditionRating } from "../gen/otys/rules/v1/match_pb";
import { operator } from "../operator/client";
import { rulesAddress } from "../rules/addresses";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Field, Form, Select } from "../ui/forms";
import { Badge, Panel } from "../ui/Page";
import { ErrorNote, Loaded } from "../ui/Status";
import { useOwnEditions } from "./client";
import { FileProblems } from "./problems";
import { t } from "./texts";

function OfferLine({ edition, onChange }: { edition: EditionSummary; onChange: () => void }) {
  const words = t().editions.offers;
  const { name, builtIn, stored, isDefault } = edition;
  const rated = edition.rating === EditionRating.RATED;
  const change = useAction((change: OfferChange) => operator.changeOffer({ name, change }).then(onChange));
  return (
    <li>
      <div class="list-lines grow" role="group" aria-label={name}>
        <p>
          <a class="list-link" href={rulesAddress("rules", name)}>
            <bdi>{name}</bdi>
          </a>{" "}
          {isDefault && <Badge tone="lit">{words.isDefault}</Badge>}{" "}
          {stored ? (
            <Badge tone={rated ? "good" : ""}>{rated ? t().options.rated : words.unrated}</Badge>
          ) : (
            <Badge>{builtIn ? words.builtIn : words.file}</Badge>
          )}
        </p>
        <div class="row">
          {!isDefault && (
            <Button size="small" onClick={() => change.run(OfferChange.MAKE_DEFAULT)}>
              {words.makeDefault}
            </Button>
          )}
          {stored && !isDefault && (
            <Button size="small" onClick={() => change.run(rated ? OfferChange.UNRATE : OfferChange.RATE)}>
              {rated ? words.unrate : words.rate}
            </Button>
          )}
          {stored && (
            <ConfirmButton
              label={words.withdraw}
              warning={words.withdrawWarning}
              act={() => operator.withdrawEdition({ name }).then(onChange)}
            />
          )}
        </div>
        <ErrorNote error={change.error} />
      </div>
    </li>
  );
}

function OfferForm({ offered, onChange }: { offered: EditionSummary[]; onChange: () => void }) {
  const words = t().editions.offers;
  const mine = useOwnEditions();
  const own = (mine.data ?? []).filter(({ playName }) => playName);
  const [chosen, choose] = useState<string>();
  const [link, setLink] = useState("");
  const [name, setName] = useState("");
  const playName = chosen ?? own[0]?.playName ?? "";
  const replace = offered.some((edition) => edition.stored && edition.name === name.trim().toLowerCase());
  const offer = useAction(async () => {
    const source = playName || (/\/edition\/([\w-]+)/.exec(link)?.[1] ?? link);
    await operator.offerEdition({ source, name: name.trim(), replace });
    setLink("");
    setName("");
    onChange();
  });
  // Which fields the form has depends on the operator's own editions.
  if (!mine.data && !mine.error) return null;
  return (
    <Panel title={words.offerTitle}>
      <Form action={offer} submit={replace ? words.replace : words.offer}>
        <p>
          {words.offerLead} <a href="/editions">{t().ownBox.title}</a>
        </p>
        {own.length > 0 && (
          <Select
            label={t().options.edition}
            value={playName}
            onChange={choose}
            options={[
              ...own.map((each) => ({ value: each.playName, label: each.draft?.name ?? "" })),
              { value: "", label: words.byLink },
            ]}
          />
        )}
        {!playName && <Field label={words.link} required value={link} onChange={setLink} />}
        <Field
          label={words.name}
          hint={replace ? words.replaceHint : undefined}
          required
          value={name}
          onChange={setName}
        />
      </Form>
    </Panel>
  );
}

/** The operator's choice of editions, and the files that cannot be offered. */
export function EditionsSection() {
  const words = t().editions.offers;
  const catalog = useLoad(() => operator.getCatalog({}), []);
  return (
    <Loaded from={catalog}>
      {({ editions, faultyFiles }) => (
        <>
          {faultyFiles.length > 0 && (
            <Panel
              title={words.faultyTitle}
              actions={
                <Button size="small" onClick={catalog.reload}>
                  {words.lookAgain}
                </Button>
              }
            >
              <p>{words.faultyLead}</p>
              {faultyFiles.map(({ name, problems }) => (
                <FileProblems key={name} title={name} problems={problems} />
              ))}
            </Panel>
          )}
          <Panel title={words.offeredTitle}>
            <p class="soft">{words.offeredLead}</p>
            <ul class="list">
              {editions.map((edition) => (
                <OfferLine key={edition.name} edition={edition} onChange={catalog.reload} />
              ))}
            </ul>
          </Panel>
          <OfferForm offered={editions} onChange={catalog.reload} />
        </>
      )}
    </Loaded>
  );
}

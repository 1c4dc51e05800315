import { useState } from "preact/hooks";
import { useAction } from "../api/hooks";
import { AccountFilter } from "../gen/otys/lobby/v1/operator_accounts_pb";
import { Form } from "../ui/forms";
import { Panel } from "../ui/Page";
import { ShareLink } from "../ui/ShareLink";
import { AccountList } from "./Accounts";
import { isOperator, operator } from "./client";
import { t } from "./texts";

function OperatorLink() {
  const words = t().operator.team;
  const [code, setCode] = useState("");
  const make = useAction(async () => setCode((await operator.createOperatorLink({})).code));
  return (
    <Panel title={words.link}>
      <p class="soft">{words.linkText}</p>
      {code ? (
        <ShareLink label={words.link} path={`/claim#${code}`} />
      ) : (
        <Form action={make} submit={words.makeLink} kind="plain" />
      )}
    </Panel>
  );
}

export function TeamSection() {
  const words = t().operator.team;
  return (
    <>
      <Panel>
        <AccountList filter={AccountFilter.APPOINTED} empty={words.none} />
        <a href="/operator/players">{words.how}</a>
      </Panel>
      {isOperator() && <OperatorLink />}
    </>
  );
}

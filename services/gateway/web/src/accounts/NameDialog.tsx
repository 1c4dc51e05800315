import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { accounts } from "../api/clients";
import { useAction } from "../api/hooks";
import { ensureAccount, me, refreshSession, setMe, Withdrawn } from "../api/session";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import { t } from "../i18n";
import { address } from "../router";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { lookOf, type Look } from "../ui/players";
import { AvatarPicker, saveAvatar } from "./AvatarPicker";

interface Question {
  account: Account;
  /** The page on which it was asked. */
  path: string;
  answer: (named: boolean) => void;
}

const question = signal<Question | undefined>(undefined);

/** ensureAccount before meeting people: somebody whose name was made up is asked, once, to keep or change it. */
export async function ensureName(typedName = ""): Promise<void> {
  if (me.value?.madeUpName) await refreshSession(); // It may have been kept on another device.
  const account = await ensureAccount(typedName);
  if (!account.madeUpName) return;
  question.value?.answer(false);
  await new Promise<void>((resolve, reject) => {
    const answer = (named: boolean) => {
      question.value = undefined;
      if (named) resolve();
      else reject(new Withdrawn());
    };
    question.value = { account, path: address.value.pathname, answer };
  });
}

function Ask({ account, path, answer }: Question) {
  const words = t().identity;
  const [name, setName] = useState(account.name);
  const [look, setLook] = useState<Look>();
  const outdated = me.value?.id !== account.id || address.value.pathname !== path;
  useEffect(() => {
    if (outdated) answer(false);
  }, [outdated]);
  const save = useAction(async () => {
    if (look) await saveAvatar(look);
    setMe((await accounts.rename({ name: name.trim() })).account);
    answer(true);
  });
  return (
    <Dialog title={words.title} onClose={() => answer(false)}>
      <div class="name-question">
        <Form action={save} submit={name.trim() === account.name ? words.keep : words.use}>
          {/* With the focus in the field, a phone's keyboard would cover the button. */}
          <p class="soft" tabIndex={-1} autofocus>
            {words.text}
          </p>
          <Field label={t().account.name} value={name} onChange={setName} required />
          <AvatarPicker value={look ?? lookOf(account.id)} onChange={setLook} />
        </Form>
      </div>
    </Dialog>
  );
}

export function NameDialog() {
  return question.value ? <Ask {...question.value} /> : null;
}

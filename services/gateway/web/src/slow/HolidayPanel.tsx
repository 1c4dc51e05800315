import { useState } from "preact/hooks";
import { courtesies } from "../api/clients";
import { useAction, useLoad } from "../api/hooks";
import type { HolidayStatus } from "../gen/otys/rules/v1/courtesy_service_pb";
import { t } from "../i18n";
import { dayAndTime } from "../i18n/format";
import { Field, Form } from "../ui/forms";
import { Panel } from "../ui/Page";
import { Loaded } from "../ui/Status";

const usualDays = 7;

/** One form starts and ends a holiday, so that its button keeps the keyboard's focus. */
function HolidayForm({ status, onChange }: { status: HolidayStatus; onChange: () => void }) {
  const words = t().holiday;
  const { current, daysLeft, daysPerYear } = status;
  const [typed, setTyped] = useState<string>();
  const days = typed ?? String(Math.min(usualDays, daysLeft));
  const change = useAction(() =>
    (current ? courtesies.endHoliday({}) : courtesies.startHoliday({ days: Number(days) })).finally(onChange),
  );
  return (
    <>
      <p class="soft">{words.text}</p>
      <p role="status">
        {current && <b>{words.until(dayAndTime(current.endTime))}</b>} {words.daysLeft(daysLeft, daysPerYear)}
      </p>
      {(current ?? daysLeft > 0) && (
        <Form action={change} submit={current ? words.end : words.start} kind="plain">
          {!current && (
            <Field
              type="number"
              min={1}
              max={daysLeft}
              required
              label={words.days}
              hint={words.daysHint}
              value={days}
              onChange={setTyped}
            />
          )}
        </Form>
      )}
    </>
  );
}

/** The account page's panel for holidays, unless the server gives none. */
export function HolidayPanel() {
  const status = useLoad(async () => (await courtesies.getHoliday({})).status, []);
  if (status.data?.daysPerYear === 0 && !status.data.current) return null;
  return (
    <Panel title={t().holiday.title}>
      <Loaded from={status}>{(loaded) => loaded && <HolidayForm status={loaded} onChange={status.reload} />}</Loaded>
    </Panel>
  );
}

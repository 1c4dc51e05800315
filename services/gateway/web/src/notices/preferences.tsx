import { me } from "../api/session";
import { NoticeKind } from "../gen/otys/notify/v1/notice_pb";
import { Channel, type Preferences } from "../gen/otys/notify/v1/preferences_pb";
import { t } from "../i18n";
import { Select, Switch } from "../ui/forms";
import { DataTable, Panel } from "../ui/Page";

/** Preferences as the page has them while a change is on its way. */
export interface Chosen {
  switches: { kind: NoticeKind; channel: Channel; on: boolean }[];
  quietHours?: Pick<NonNullable<Preferences["quietHours"]>, "enabled" | "startMinute" | "endMinute">;
}

interface Props {
  chosen: Chosen;
  onChange: (change: Partial<Chosen>) => void;
}

const kinds = Object.keys(NoticeKind).filter((name): name is Exclude<keyof typeof NoticeKind, "UNSPECIFIED"> =>
  /^(?!UNSPECIFIED)[A-Z]/.test(name),
);

/** A switch for each kind of notice on each channel that the server has. */
export function KindSwitches({ chosen, onChange, mail }: Props & { mail: boolean }) {
  const words = t().notices;
  const channels = [
    { channel: Channel.PUSH, label: words.push },
    ...(mail ? [{ channel: Channel.MAIL, label: words.mail }] : []),
  ];
  const isOn = (kind: NoticeKind, channel: Channel) =>
    chosen.switches.findLast((each) => each.kind === kind && each.channel === channel)?.on;
  return (
    <Panel title={words.what}>
      <p class="soft">{words.whatHint}</p>
      <DataTable label={words.what}>
        <thead>
          <tr>
            <td />
            {channels.map(({ label }) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody class="notice-kinds">
          {kinds
            .filter((name) => name !== "REPORT" || me.value?.role)
            .map((name) => (
              <tr key={name}>
                <th scope="row">{words.kinds[name]}</th>
                {channels.map(({ channel, label }) => (
                  <td key={label}>
                    <input
                      type="checkbox"
                      aria-label={`${words.kinds[name]}: ${label}`}
                      checked={isOn(NoticeKind[name], channel)}
                      onChange={({ currentTarget: { checked: on } }) =>
                        onChange({ switches: [{ kind: NoticeKind[name], channel, on }] })
                      }
                    />
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </DataTable>
    </Panel>
  );
}

/** The half hours, and the present choice, which another program may have set to any minute. */
function timesOfDay(present: number, taken: number) {
  const minutes = new Set([...Array.from({ length: 48 }, (_, index) => index * 30), present]);
  const twoDigits = (part: number) => String(Math.floor(part)).padStart(2, "0");
  return [...minutes]
    .filter((minute) => minute !== taken)
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: `${twoDigits(value / 60)}:${twoDigits(value % 60)}` }));
}

export function QuietHours({ chosen, onChange, timeZone }: Props & { timeZone: string }) {
  const words = t().notices.quiet;
  if (!chosen.quietHours) return null;
  const { enabled, startMinute, endMinute } = chosen.quietHours;
  const change = (to: Partial<Chosen["quietHours"]>) =>
    onChange({ quietHours: { enabled, startMinute, endMinute, ...to } });
  return (
    <Panel title={words.title}>
      <Switch label={words.label} hint={words.hint} value={enabled} onChange={(on) => change({ enabled: on })} />
      {enabled && (
        <>
          <div class="field-grid">
            <Select
              label={words.from}
              options={timesOfDay(startMinute, endMinute)}
              value={startMinute}
              onChange={(minute) => change({ startMinute: minute })}
            />
            <Select
              label={words.until}
              options={timesOfDay(endMinute, startMinute)}
              value={endMinute}
              onChange={(minute) => change({ endMinute: minute })}
            />
          </div>
          <p class="soft">{words.zone(timeZone.replaceAll("_", " ") || "UTC")}</p>
        </>
      )}
    </Panel>
  );
}

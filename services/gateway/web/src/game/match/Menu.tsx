import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { DeviceSwitch } from "../../notices/DeviceSwitch";
import { Dialog } from "../../ui/Dialog";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import { contractWarning, freeGains, pace, sound } from "./settings";
import { Tool } from "./GameFrame";
import { chime } from "./chime";

function switchSound(on: boolean): void {
  sound.value = on ? "on" : "off";
  if (on) chime();
}

function Switch({ label, on, onChange }: { label: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <label>
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

function Settings() {
  const words = t().game.menu;
  return (
    <>
      <fieldset class="ot-paces">
        <legend>{words.pace}</legend>
        {(["slow", "normal", "fast", "instant"] as const).map((each) => (
          <label key={each}>
            <input type="radio" name="pace" checked={pace.value === each} onChange={() => (pace.value = each)} />
            {words.paces[each]}
          </label>
        ))}
      </fieldset>
      <Switch
        label={words.warnBeforeContracts}
        on={contractWarning.value === "on"}
        onChange={(on) => (contractWarning.value = on ? "on" : "off")}
      />
      <Switch
        label={words.takeFreeGains}
        on={freeGains.value === "take"}
        onChange={(on) => (freeGains.value = on ? "take" : "ask")}
      />
      <Switch label={words.sound} on={sound.value === "on"} onChange={switchSound} />
      <DeviceSwitch />
      <div class="row">
        {t().common.language} <LanguageSwitch />
      </div>
      <p class="soft ot-keyboard-help">{words.keyboard}</p>
    </>
  );
}

/** The settings, and whatever the page adds below them, which may close the menu. */
export function Menu({ children }: { children?: (close: () => void) => ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const { title } = t().game.menu;
  return (
    <>
      <Tool sign="menu" label={title} onPress={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div class="stack ot-menu">
            <Settings />
            {children?.(() => setOpen(false))}
          </div>
        </Dialog>
      )}
    </>
  );
}

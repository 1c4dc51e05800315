import { useLoad } from "../api/hooks";
import { t } from "../i18n";
import { CopyField } from "./CopyField";
import { Loaded } from "./Status";

interface SiteInfo {
  /** The address by which others reach the server, if it is not the one in this browser. */
  publicUrl: string;
}

export async function loadSiteInfo(): Promise<SiteInfo> {
  return (await (await fetch("/site.json")).json()) as SiteInfo;
}

export function isLoopback(link: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(link).hostname);
}

/** A link for another device, to copy or scan. Where no other device can reach the server, it says how to change that. */
export function ShareLink({ label, path }: { label: string; path: string }) {
  const site = useLoad(loadSiteInfo, []);
  return (
    <Loaded from={site}>
      {({ publicUrl }) => {
        const link = new URL(path, publicUrl || location.origin).href;
        return (
          <div class="stack">
            <CopyField label={label} value={link} />
            {isLoopback(link) ? <LoopbackHint /> : <QrCode link={link} />}
          </div>
        );
      }}
    </Loaded>
  );
}

function QrCode({ link }: { link: string }) {
  return (
    <figure class="qr-code">
      <img src={`/qr.svg?text=${encodeURIComponent(link)}`} width={200} height={200} alt={t().share.qrCode} />
      <figcaption class="soft">{t().share.scan}</figcaption>
    </figure>
  );
}

export function LoopbackHint() {
  return (
    <div class="note warn">
      <p>{t().share.loopback}</p>
      <code>otys serve --lan</code>
    </div>
  );
}

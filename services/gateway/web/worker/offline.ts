// The page for when the server cannot be reached. It needs no other file, so the worker keeps no cache to go stale.
import icon from "../public/icon.svg?raw";
import type { offline } from "../src/i18n/en/offline";

const byFile = import.meta.glob<typeof offline>("../src/i18n/*/offline.ts", { eager: true, import: "offline" });

const style = `body{display:grid;place-content:center;gap:1rem;min-height:90vh;margin:0 1.5rem;background:#071a2b;
color:#eef6fa;font:1rem/1.5 system-ui,sans-serif;text-align:center}svg{width:5rem;margin:auto}h1{font-size:1.4rem}
p{max-width:26rem;color:#a9c4d6}a{display:inline-block;padding:.6rem 1.1rem;border-radius:9px;background:#ffc35a;
color:#0a1c2b;font-weight:600;text-decoration:none}`;

/** Goes back to the real page as soon as the server is there. */
const script = `const retry=()=>document.hidden||fetch("/",{method:"HEAD"}).then(r=>r.ok&&location.reload(),()=>{});
ononline=document.onvisibilitychange=retry;setInterval(retry,15000+Math.random()*15000)`;

/** The worker cannot read which language was chosen, so the page has them all, the browser's own first. */
export function offlinePage(): Response {
  const isOwn = (code: string) => Number(navigator.language.startsWith(code));
  const texts = Object.values(byFile).sort((a, b) => isOwn(b.code) - isOwn(a.code));
  const sections = texts.map(
    ({ code, title, text, retry }) =>
      `<section lang="${code}"><h1>${title}</h1><p>${text}</p><a href="">${retry}</a></section>`,
  );
  const nonce = crypto.randomUUID();
  const page = `<!doctype html><html lang="${texts[0]?.code ?? "en"}"><meta name="viewport" content="width=device-width">
<title>Otys</title><link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">
<style nonce="${nonce}">${style}</style>${icon}<main>${sections.join("")}</main><script nonce="${nonce}">${script}</script>`;
  return new Response(page, {
    status: 503,
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      "Cache-Control": "no-store",
      "Content-Security-Policy": `default-src 'nonce-${nonce}'; img-src data:; connect-src 'self'; frame-ancestors 'none'`,
    },
  });
}

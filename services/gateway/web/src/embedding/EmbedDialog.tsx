import { timestampMs } from "@bufbuild/protobuf/wkt";
import { useState } from "preact/hooks";
import { matches } from "../api/clients";
import { useLoad } from "../api/hooks";
import { language, languages } from "../i18n";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Choice } from "../ui/forms";
import { isLoopback, loadSiteInfo, LoopbackHint } from "../ui/ShareLink";
import { Loaded } from "../ui/Status";
import { badgeAddress, badgeCodes, frameAddress, frameCode, type Framed, type Rated, type Subject } from "./code";
import { t } from "./texts";

const languageOptions = Object.entries(languages).map(([value, label]) => ({ value, label }));

/** Says what showing a match gives away, or why nobody will see it yet. */
function MatchWarning({ matchId }: { matchId: string }) {
  const words = t().embedding;
  const info = useLoad(() => matches.getMatch({ matchId }), [matchId]).data?.view?.info;
  const secretUntil = info?.practice?.secretUntil;
  const warning =
    secretUntil && timestampMs(secretUntil) > Date.now() ? words.secret : info?.unlisted && words.unlisted;
  return warning ? <p class="note warn">{warning}</p> : null;
}

function FrameCode({ origin, subject }: { origin: string; subject: Framed }) {
  const words = t().embedding;
  const [lang, setLang] = useState("");
  const [theme, setTheme] = useState("dark");
  const kind = "board" in subject ? "leaderboard" : "match";
  const src = frameAddress(origin, subject, { lang, theme });
  return (
    <>
      <p>{words[kind]}</p>
      {"matchId" in subject && <MatchWarning matchId={subject.matchId} />}
      <Choice
        label={t().common.language}
        value={lang}
        onChange={setLang}
        options={[{ value: "", label: words.readersLanguage }, ...languageOptions]}
      />
      <Choice
        label={words.theme}
        value={theme}
        onChange={setTheme}
        options={Object.entries(words.themes).map(([value, label]) => ({ value, label }))}
      />
      <CopyField label="HTML" value={frameCode(src, words.frameTitles[kind], subject)} />
      <p>
        <a href={src} target="_blank">
          {words.preview}
        </a>
      </p>
    </>
  );
}

function BadgeCode({ origin, subject }: { origin: string; subject: Rated }) {
  const words = t().embedding;
  const [lang, setLang] = useState<string>(language.value);
  const { markdown, html } = badgeCodes(origin, subject, lang, words.badgeAlt);
  return (
    <>
      <p>{words.badge}</p>
      <img src={badgeAddress(location.origin, subject, lang)} alt={words.badgeAlt} style={{ maxWidth: "100%" }} />
      <Choice label={t().common.language} value={lang} onChange={setLang} options={languageOptions} />
      <CopyField label="Markdown" value={markdown} />
      <CopyField label="HTML" value={html} />
    </>
  );
}

export function EmbedDialog({ subject, onClose }: { subject: Subject; onClose: () => void }) {
  const site = useLoad(loadSiteInfo, []);
  return (
    <Dialog title={t().embedding.title} onClose={onClose}>
      <Loaded from={site}>
        {({ publicUrl }) => {
          const origin = publicUrl || location.origin;
          return (
            <div class="stack">
              {"accountId" in subject ? (
                <BadgeCode origin={origin} subject={subject} />
              ) : (
                <FrameCode origin={origin} subject={subject} />
              )}
              {isLoopback(origin) && <LoopbackHint />}
            </div>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

import { chooseLanguage, isLanguage, language, languages, t } from "../i18n";

/** The choice is remembered, so a reload brings the texts that could not be fetched. */
function choose(code: string): void {
  if (isLanguage(code)) chooseLanguage(code).catch(() => location.reload());
}

/** The present language's code, with the list of languages laid invisibly over it. */
export function LanguageSwitch() {
  return (
    <span class="language-switch">
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d="M10 2a8 8 0 1 0 .01 0zM2 10h16M10 2q-7 8 0 16 7-8 0-16" />
      </svg>
      <span aria-hidden="true">{language.value.toUpperCase()}</span>
      <select
        aria-label={t().common.language}
        value={language.value}
        onChange={({ currentTarget: { value } }) => choose(value)}
      >
        {Object.entries(languages).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}

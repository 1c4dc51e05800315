import { chooseLanguage, isLanguage, language, languages, t } from "../i18n";

export function LanguageSwitch() {
  return (
    <select
      class="language-switch"
      aria-label={t().common.language}
      value={language.value}
      onChange={({ currentTarget: { value } }) => isLanguage(value) && chooseLanguage(value)}
    >
      {Object.entries(languages).map(([code, messages]) => (
        <option key={code} value={code} lang={code}>
          {messages.languageName}
        </option>
      ))}
    </select>
  );
}

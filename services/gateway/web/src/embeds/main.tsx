// The document that other sites may frame. It is a build of its own, in which EMBEDDED is true.
import "../styles/tokens.css";
import "../styles/base.css";
import "../styles/controls.css";
import "../styles/layout.css";
import "../styles/lists.css";
import "../game/styles/index.css";
import "./embeds.css";
import { render } from "preact";
import { chooseLanguage, isLanguage, loadLanguage } from "../i18n";
import { queryValue } from "../router";
import { Embed } from "./Embed";

const retryMs = 5000;

function followTheme(theme: string): void {
  const prefersLight = matchMedia("(prefers-color-scheme: light)");
  const apply = () => {
    const light = theme === "light" || (theme === "auto" && prefersLight.matches);
    document.documentElement.dataset.theme = light ? "light" : "dark";
  };
  prefersLight.addEventListener("change", apply);
  apply();
}

/** The site's pages refuse to be framed, so every link opens a tab. This runs before the router hears the click. */
function openInNewTab({ target }: MouseEvent): void {
  if (target instanceof Element) target.closest("a")?.setAttribute("target", "_blank");
}

followTheme(queryValue("theme"));
addEventListener("click", openInNewTab, { capture: true });

const root = document.getElementById("app");
const lang = queryValue("lang");
(isLanguage(lang) ? chooseLanguage(lang) : loadLanguage()).then(
  () => root && render(<Embed />, root),
  () => setTimeout(() => location.reload(), retryMs),
);

import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/forms.css";
import "./styles/layout.css";
import "./styles/lists.css";
import "./styles/chart.css";
import "./game/styles/index.css";
import { render } from "preact";
import { loadLanguage } from "./i18n";
import { findRoute } from "./routes";
import { App } from "./shell/App";

const retryMs = 5000;

const root = document.getElementById("app");
findRoute(location.pathname)?.route.load();
loadLanguage().then(
  () => root && render(<App />, root),
  // Without texts the page cannot even say what is wrong.
  () => setTimeout(() => location.reload(), retryMs),
);

// What the rest of the site may use of the table.
import "./styles/pieces.css";
import "./styles/cards.css";
import "./styles/board.css";
import "./styles/colony.css";
import "./styles/plates.css";
import "./styles/keys.css";
import "./styles/players.css";
import "./styles/spots.css";
import "./styles/narrow.css";
import "./styles/frame.css";
import "./styles/dock.css";
import "./styles/log.css";
import "./styles/results.css";

export { DiverArt } from "./art/DiverArt";
export { Icon } from "./art/Icon";
export { KeyArt } from "./art/KeyArt";
export { ColonyArt, SeaArt, SkyArt } from "./art/Scenery";
export { Board, rivalsAreBelow } from "./board/Board";
export { Log, StepLines } from "./match/Log";
export { MatchPage } from "./match/MatchPage";
export { ContractCard } from "./pieces/ContractCard";
export { RewardToken } from "./pieces/RewardToken";
export { DiverTile, SponsorTile } from "./pieces/Tiles";
export { endsTurn } from "./play/paths";
export { TutorialPage } from "./tutorial/TutorialPage";
export { happeningsText } from "./words/happenings";
export { amountsText, contractText, diverName, effectsText, kindName } from "./words/tiles";

import { DiverArt } from "../game/art/DiverArt";
import { ColonyArt, SeaArt, SkyArt } from "../game/art/Scenery";

const divers = ["explorer", "plant", "metal", "spy", "engineer"];

/** The colony above the sea, with a diver on each of the five levels below it. */
export function Scene() {
  return (
    <div class="scene" aria-hidden="true">
      <div class="scene-sky">
        <SkyArt />
      </div>
      <div class="scene-sea">
        <SeaArt />
      </div>
      <div class="scene-colony">
        <ColonyArt />
        {divers.map((diver, index) => (
          <div key={diver} class="scene-level" style={{ "--level": index }}>
            <b>{index + 1}</b>
            <span>
              <DiverArt diver={diver} />
            </span>
          </div>
        ))}
      </div>
    </div>
  );
}

import type { EddySim, SceneDocument } from "eddy";
import "eddy/eddy.js";
import { StrictMode, useRef, useState } from "react";
import { createRoot } from "react-dom/client";

const worlds = { Earth: 9.81, Mars: 3.71, Moon: 1.62 };

function App() {
  const sim = useRef<EddySim>(null);
  const [g, setG] = useState(worlds.Earth);
  const [seconds, setSeconds] = useState(0);
  // An equal document does not start the scene over, so it needs no useMemo.
  const scene: SceneDocument = { scene: "pool", caption: "Blocks afloat in a pool" };

  return (
    <>
      <h1>A pool on another world</h1>
      <eddy-sim ref={sim} scene={scene} g={g} onframe={({ detail }) => setSeconds(Math.floor(detail.time))} />
      <p>
        <label>
          World{" "}
          <select value={g} onChange={(event) => setG(Number(event.target.value))}>
            {Object.entries(worlds).map(([name, gravity]) => (
              <option key={name} value={gravity}>
                {name}
              </option>
            ))}
          </select>
        </label>{" "}
        <button type="button" onClick={() => sim.current?.randomDrop()}>
          Let a drop fall
        </button>{" "}
        <output>{seconds} s</output>
      </p>
    </>
  );
}

createRoot(document.getElementById("app") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

// Stepping, scrubbing and autoplay, by pointer or keyboard.

import { icon } from "../cards/symbols.js";
import { fill, h } from "../lib/dom.js";
import { select } from "../lib/widgets.js";
import { t } from "../lib/words.js";

const STEP_MS = 1200;
const SPEEDS = [0.5, 1, 2, 4].map((speed) => [speed, `${speed}×`]);

export function transport({ first, last, rounds, goTo, signal }) {
  let at = first;
  let playing = null; // stands for the present run of autoplay

  function setPlaying(value) {
    playing = value;
    play.ariaLabel = play.title = t(playing ? "replay.pause" : "replay.play");
    fill(play, icon(playing ? "pause" : "play"));
  }

  async function togglePlay() {
    if (playing) return setPlaying(null);
    const run = {};
    setPlaying(run);
    for (let next = at === last ? first : at + 1; playing === run && !signal.aborted; next = at + 1) {
      await goTo(next);
      if (at === last) return setPlaying(null);
      await new Promise((resolve) => setTimeout(resolve, STEP_MS / speed.value));
    }
  }

  const jump = (where) => () => {
    const seq = where();
    setPlaying(null);
    goTo(seq);
  };
  const keys = {
    Home: jump(() => first),
    ArrowLeft: jump(() => at - 1),
    " ": togglePlay,
    ArrowRight: jump(() => at + 1),
    End: jump(() => last),
    PageUp: jump(() => rounds.findLast((seq) => seq < at) ?? first),
    PageDown: jump(() => rounds.find((seq) => seq > at) ?? last),
  };
  const onKey = (event) => {
    // A list keeps ↑ and ↓, so that choosing a view or a speed does not take the stepping keys away.
    const ownKeys = event.key === " " ? "button, a, select, dialog" : "dialog";
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!keys[event.key] || event.target.closest(ownKeys)) return;
    event.preventDefault();
    keys[event.key]();
  };
  addEventListener("keydown", onKey, { signal });

  const control = (name, onclick) =>
    h("button", { type: "button", onclick, title: t(`replay.${name}`), "aria-label": t(`replay.${name}`) }, icon(name));
  const play = control("play", togglePlay);
  play.classList.add("primary");
  const speed = select({ "aria-label": t("replay.speed") }, SPEEDS, 1);
  const oninput = jump(() => slider.valueAsNumber);
  const slider = h("input", { type: "range", min: first, max: last, "aria-label": t("replay.position"), oninput });
  const counter = h("span.counter");
  const element = h(
    "div.steps",
    control("first", keys.Home),
    control("back", keys.ArrowLeft),
    play,
    control("forward", keys.ArrowRight),
    control("last", keys.End),
    speed,
    slider,
    counter,
  );

  function show(seq) {
    slider.value = at = seq;
    slider.ariaValueText = counter.textContent = `${at - first} / ${last - first}`;
  }
  return { element, show };
}

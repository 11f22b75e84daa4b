// The score by round, from the position at which each round began.

import { fill, h } from "../lib/dom.js";
import { panel, report } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { chart, legend } from "./chart.js";

export function scorePanel(replay) {
  const { game, first, last, rounds, position } = replay;
  const body = h("div.plot", h("p.note", t("loading")));
  let drawn, at;

  async function draw() {
    const samples = [];
    // In turn, so that the viewer's own requests never queue behind these.
    for (const seq of new Set([first, ...rounds.map((entry) => entry.seq), last])) {
      samples.push({ seq, values: (await position(seq)).seats.map((seat) => seat.score) });
    }
    const all = samples.flatMap((sample) => sample.values);
    const top = Math.ceil(Math.max(...all, 1) / 10) * 10;
    const levels = [Math.min(0, ...all), top / 2, top].map((value) => [value, value]);
    drawn = chart(replay, { label: t("chart.scores"), samples, levels });
    drawn.show(at ?? first);
    fill(body, drawn.element, legend(game));
  }

  draw().catch(report);
  const show = (seq) => {
    at = seq;
    drawn?.show(seq);
  };
  return { element: panel(t("chart.scores"), body), show };
}

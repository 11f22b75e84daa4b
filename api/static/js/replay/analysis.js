// The chances of winning and the costliest moves, once somebody has asked the server for them.

import { withAccount } from "../account/register.js";
import { get, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { follow } from "../lib/live.js";
import { button, panel, report } from "../lib/widgets.js";
import { listing, percent, roundName, t } from "../lib/words.js";
import { markedName } from "../table/seats.js";
import { chart } from "./chart.js";

const LABELS = [..."ABCDE"];
const LEAST_COST = 0.01;

export function analysisPanel(replay) {
  const { game, cards, key, signal, position, goTo } = replay;
  const path = `/games/${game.id}/analysis`;
  const body = h("div.plot");
  let drawn, at;

  async function explain(decision, index) {
    const { you } = await position(decision.seq - 1, decision.seat);
    const { options } = you.prompt ?? you.sealed.prompt;
    const inWords = ({ option, pick }) =>
      options.find(({ id }) => id === option).text +
      (pick.length ? ` (${listing(pick.map((id) => cards[id].name))})` : "");
    const text = [
      h(
        "b",
        `${LABELS[index]} · ${roundName(decision)} · `,
        markedName(game.seats[decision.seat]),
        ` −${percent(decision.cost)}`,
      ),
      h("small", t("analysis.played", { move: inWords(decision.move) })),
      h("small", t("analysis.preferred", { move: inWords(decision.preferred) })),
    ];
    return h(
      "li",
      button(text, () => goTo(decision.seq), { class: "quiet", "data-at": decision.seq }),
    );
  }

  async function draw({ chances, decisions }) {
    const costly = decisions.filter(({ cost }) => cost >= LEAST_COST);
    const worst = costly.sort((a, b) => b.cost - a.cost).slice(0, LABELS.length);
    const samples = chances.map(({ seq, chances }) => ({ seq, values: chances }));
    const marks = worst.map(({ seq, seat }, index) => {
      const { values } = samples.findLast((sample) => sample.seq <= seq) ?? samples[0];
      return { seq, value: values[seat], label: LABELS[index] };
    });
    const levels = [0, 0.5, 1].map((share) => [share, percent(share)]);
    const moves = await Promise.all(worst.map(explain));
    drawn = chart(replay, { label: t("chart.chances"), samples, levels, marks });
    fill(
      body,
      drawn.element,
      moves.length > 0 && [h("h3", t("analysis.costliest")), h("ol.blunders", moves)],
      h("p.note", t("analysis.note")),
    );
    show(at ?? replay.first);
  }

  const watch = () =>
    follow(signal, async ({ wait, signal }) => {
      const analysis = await get(path, { key, wait, optional: true }, { signal });
      if (analysis?.status === "done") await draw(analysis);
      else if (analysis?.status === "queued") fill(body, h("p.note", { role: "status" }, t("analysis.queued")));
      else
        fill(
          body,
          h("p.note", t(analysis ? "analysis.failed" : "analysis.none")),
          button(t("analysis.ask"), () => withAccount(ask)),
        );
      return analysis?.status !== "queued";
    }).catch(report);

  async function ask() {
    await post(path, {}, { query: { key } });
    watch();
  }

  function show(seq) {
    at = seq;
    drawn?.show(seq);
    for (const move of body.querySelectorAll("[data-at]")) move.ariaCurrent = Number(move.dataset.at) === seq;
  }

  watch();
  return { element: panel(t("chart.chances"), body), show };
}

// The chances of winning and each seat's costliest moves, once somebody has asked the server for them.

import { withAccount } from "../account/register.js";
import { get, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { follow } from "../lib/live.js";
import { button, panel, report } from "../lib/widgets.js";
import { percent, roundName, t } from "../lib/words.js";
import { markedName } from "../table/seats.js";
import { chart } from "./chart.js";
import { moveInWords } from "./moves.js";

const MOVES_PER_SEAT = 3;
const LEAST_COST = 0.01;

export function analysisPanel(replay) {
  const { game, entries, cards, key, signal, position, showDecision, playFrom } = replay;
  const path = `/games/${game.id}/analysis`;
  const body = h("div.plot");
  let drawn, at, eyes;

  /** The last position in which the seat had yet to answer. It may have changed its move since. */
  function facedAt({ seat, move }) {
    const isAnswer = (entry) => entry.type === "move" && entry.seat === seat && entry.move.prompt === move.prompt;
    return entries.find(isAnswer).seq - 1;
  }

  async function explain(decision) {
    const { seq, seat, label } = decision;
    const faced = facedAt(decision);
    const { prompt } = (await position(faced, seat)).you;
    const played = entries[seq - 1].by === "timeout" ? "analysis.timed_out" : "analysis.played";
    const title = `${label} · ${roundName(decision)} · −${percent(decision.cost)}`;
    const moves = [
      t(played, { move: moveInWords(prompt, decision.move, cards) }),
      t("analysis.preferred", { move: moveInWords(prompt, decision.preferred, cards) }),
    ];
    const text = [h("b", title), moves.map((move) => h("small", move))];
    const marks = { class: "quiet", "data-at": faced, "data-eyes": seat };
    return h(
      "li",
      button(text, () => showDecision(seat, faced, [title, ...moves].join(" · ")), marks),
      button(t("analysis.retry"), () => playFrom(faced, seat), { class: "retry" }),
    );
  }

  /** Each seat with its costliest decisions, the reader's own first. Letters run on from seat to seat. */
  function costliest(decisions) {
    const own = game.you?.seat ?? 0;
    const costly = decisions.filter(({ cost }) => cost >= LEAST_COST).sort((a, b) => b.cost - a.cost);
    let letter = "A".charCodeAt(0);
    return [...game.seats.slice(own), ...game.seats.slice(0, own)].map((seat) => ({
      seat,
      worst: costly
        .filter((decision) => decision.seat === seat.seat)
        .slice(0, MOVES_PER_SEAT)
        .map((decision) => ({ ...decision, label: String.fromCharCode(letter++) })),
    }));
  }

  const listed = async ({ seat, worst }) =>
    h(
      "div.costliest",
      { "data-seat": seat.seat },
      h("h4", markedName(seat)),
      worst.length ? h("ol.blunders", await Promise.all(worst.map(explain))) : h("p.note", t("analysis.clean")),
    );

  async function draw({ chances, decisions }) {
    const seats = costliest(decisions);
    const samples = chances.map(({ seq, chances }) => ({ seq, values: chances }));
    const mark = ({ seq, seat, label }) => {
      const { values } = samples.findLast((sample) => sample.seq <= seq) ?? samples[0];
      return { seq, value: values[seat], label };
    };
    const marks = seats.flatMap(({ worst }) => worst.map(mark));
    const levels = [0, 0.5, 1].map((share) => [share, percent(share)]);
    const lists = await Promise.all(seats.map(listed));
    drawn = chart(replay, { label: t("chart.chances"), samples, levels, marks });
    fill(body, drawn.element, h("h3", t("analysis.costliest")), lists, h("p.note", t("analysis.note")));
    show(at ?? replay.first, eyes);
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

  function show(seq, seat) {
    [at, eyes] = [seq, seat];
    drawn?.show(seq);
    for (const move of body.querySelectorAll("[data-at]")) {
      const { dataset } = move;
      move.ariaCurrent = Number(dataset.at) === seq && (seat === undefined || Number(dataset.eyes) === seat);
    }
  }

  watch();
  return { element: panel(t("chart.chances"), body), show };
}

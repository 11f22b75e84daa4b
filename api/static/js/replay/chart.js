// A line for each seat along the game. Lines differ by dash and carry the seat's number, as well as by colour.

import { h, svg } from "../lib/dom.js";
import { markedName } from "../table/seats.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [300, 128, 34, 284, 10, 110];
const LABEL_HEIGHT = 11;
const MARK_RADIUS = 7;

/** `samples` are {seq, values by seat}, `levels` are [value, label] from low to high, `marks` are {seq, value, label}. */
export function chart({ game, first, last, rounds, goTo }, { label, samples, levels, marks = [] }) {
  const [low, high] = [levels[0][0], levels.at(-1)[0]];
  const x = (seq) => LEFT + ((seq - first) / (last - first)) * (RIGHT - LEFT);
  const y = (value) => BOTTOM - ((value - low) / (high - low)) * (BOTTOM - TOP);
  const level = ([value, text]) => [
    svg("line.grid", { x1: LEFT, x2: RIGHT, y1: y(value), y2: y(value) }),
    svg("text", { x: LEFT - 5, y: y(value) + 3, "text-anchor": "end" }, text),
  ];
  const every = Math.ceil(rounds.length / 10);
  const tick = ({ seq }, index) => index % every === 0 && svg("text", { x: x(seq), y: HEIGHT - 4 }, index + 1);
  const ends = samples.at(-1).values;
  let lowest = -Infinity;
  const line = ({ seat }, place) => {
    // Labels make way downwards, and leave room for those still to come.
    const floor = BOTTOM + 3 - (game.seats.length - 1 - place) * LABEL_HEIGHT;
    lowest = Math.min(Math.max(y(ends[seat]) + 3, lowest + LABEL_HEIGHT), floor);
    const points = samples.map(({ seq, values }) => `${x(seq)},${y(values[seat])}`).join(" ");
    return svg(
      "g.series",
      { "data-seat": seat },
      svg("polyline", { points }),
      svg("text", { x: RIGHT + 5, y: lowest }, seat + 1),
    );
  };
  const taken = [];
  const mark = ({ seq, value, label }) => {
    const spot = [x(seq), y(value)];
    const isCovered = () => taken.some(([left, top]) => Math.hypot(left - spot[0], top - spot[1]) < 2 * MARK_RADIUS);
    while (isCovered()) spot[1] += y(value) < (TOP + BOTTOM) / 2 ? 2 : -2;
    taken.push(spot);
    return svg(
      "g.blunder",
      { transform: `translate(${spot})` },
      svg("circle", { r: MARK_RADIUS }),
      svg("text", { y: 3.5 }, label),
    );
  };
  const cursor = svg("line.cursor", { y1: TOP - 4, y2: BOTTOM + 4 });
  const onclick = ({ clientX }) => {
    const box = drawing.getBoundingClientRect();
    const share = (((clientX - box.left) / box.width) * WIDTH - LEFT) / (RIGHT - LEFT);
    goTo(Math.round(first + share * (last - first)));
  };
  const drawing = svg(
    "svg.chart",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label, onclick },
    levels.map(level),
    rounds.map(tick),
    game.branched_at && svg("line.branch", { x1: x(game.branched_at), x2: x(game.branched_at), y1: TOP, y2: BOTTOM }),
    cursor,
    game.seats.toSorted((a, b) => ends[b.seat] - ends[a.seat]).map(line),
    marks.map(mark),
  );
  return { element: drawing, show: (seq) => cursor.setAttribute("transform", `translate(${x(seq)})`) };
}

export const legend = (game) =>
  h(
    "p.key",
    game.seats.map((seat) => h("span", markedName(seat))),
  );

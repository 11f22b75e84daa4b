// A player's rating after each rated game, as a line.

import { h, svg } from "../lib/dom.js";
import { language, t } from "../lib/words.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 150, 30, 352, 10, 126];
const MOST_DOTS = 40;

const day = (stamp) => new Date(stamp).toLocaleDateString(language, { dateStyle: "medium" });

/** The games are evenly spaced, so that a busy evening is as legible as a slow year. */
export function ratingChart(history) {
  const ratings = history.map(({ rating }) => rating);
  const [low, high] = [Math.floor(Math.min(0, ...ratings)), Math.ceil(Math.max(1, ...ratings))];
  const x = (index) => LEFT + (history.length > 1 ? index / (history.length - 1) : 0.5) * (RIGHT - LEFT);
  const y = (rating) => BOTTOM - ((rating - low) / (high - low)) * (BOTTOM - TOP);
  const level = (rating) => [
    svg("line", { x1: LEFT, x2: RIGHT, y1: y(rating), y2: y(rating) }),
    svg("text", { x: LEFT - 8, y: y(rating) + 4, "text-anchor": "end" }, rating),
  ];
  const dot = ({ rating, at }, index) =>
    svg("circle", { cx: x(index), cy: y(rating), r: 3 }, svg("title", `${day(at)}: ${rating.toFixed(1)}`));
  const [first, last, best] = [ratings[0], ratings.at(-1), Math.max(...ratings)].map((rating) => rating.toFixed(1));
  return h(
    "figure.rating-chart",
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t("profile.chart", { first, last }) },
      [low, Math.round((low + high) / 2), high].map(level),
      svg("polyline", { points: ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ") }),
      history.length <= MOST_DOTS && history.map(dot),
      svg("text", { x: LEFT, y: HEIGHT - 4 }, day(history[0].at)),
      svg("text", { x: RIGHT, y: HEIGHT - 4, "text-anchor": "end" }, day(history.at(-1).at)),
    ),
    h("figcaption.note", t("profile.chart.note", { best })),
  );
}

// Your plans for this round's Develop and Settle: those that are saved, and why any was not played.

import { get, put } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { persist } from "../lib/live.js";
import { report, withdrawToast } from "../lib/widgets.js";
import { planDialog } from "./plan-dialog.js";
import { savedText, skippedText, warningText } from "./plan-words.js";

const asSent = ({ phase, repeat, card, use, pay, regardless }) => ({ phase, repeat, card, use, pay, regardless });

/** Whether a skipped plan still explains what the player sees. The log keeps them all. */
function isNews({ round, phase, repeat, card, obstacle }, game) {
  if (obstacle.reason !== "not_called") return round === game.round && phase === game.phase && repeat === game.repeat;
  const isJustOver = round === game.round - 1 && game.phase === "action" && game.you.prompt;
  return card && (round === game.round || isJustOver);
}

/** `onSkipped` gets each skipped plan, with its `text`. */
export function plansPanel({ id, cards, signal, onSkipped }) {
  const path = `/games/${id}/plans`;
  const element = h("div.planned", { role: "status", hidden: true });
  let game, planned, position, editor;
  let asked = 0;

  const isPlaying = () => game.status === "playing" && Boolean(game.you) && !game.seats[game.you.seat].left;

  function draw() {
    const { plans = [], skipped = [] } = (isPlaying() && planned) || {};
    const news = skipped.filter((plan) => isNews(plan, game));
    element.hidden = !plans.length && !news.length;
    redraw(element, [plans, news], () => [
      news.map((plan) => h("p.skipped", skippedText(plan, cards))),
      plans.map((plan) => h("p", savedText(plan, cards), " ", plan.obstacle && h("b", warningText(plan, cards)))),
    ]);
    if (editor?.element.open) editor.show(game, planned);
  }

  /** An answer that a later request has overtaken is not shown. */
  async function ask(request) {
    const number = ++asked;
    const answer = await request();
    if (number === asked || !planned) {
      if (JSON.stringify(answer.plans) !== JSON.stringify(planned?.plans)) withdrawToast("plan");
      planned = answer;
      onSkipped(planned.skipped.map((plan) => ({ ...plan, text: skippedText(plan, cards) })));
      draw();
    }
    return answer;
  }

  const load = () => get(path, {}, { signal });
  const refresh = () => ask(() => persist(signal, load)).catch(report);

  async function save(plans) {
    try {
      return await ask(() => put(path, { round: planned.round, plans: plans.map(asSent) }));
    } catch (error) {
      refresh(); // Only the reply may have been lost.
      throw error;
    }
  }

  async function open() {
    await ask(load);
    editor = planDialog(cards, save);
    editor.show(game, planned);
  }

  // Another device may have planned meanwhile.
  document.addEventListener("visibilitychange", () => !document.hidden && isPlaying() && refresh(), { signal });

  function show(latest) {
    game = latest;
    const { round, phase, repeat, step, you } = game;
    const now = JSON.stringify([game.status, round, phase, repeat, step, you?.hand, you?.prompt?.id, you?.sealed?.seq]);
    // With no plan and no dialog, a move changes nothing that is shown here.
    const matters = !planned || planned.plans.length > 0 || editor?.element.open;
    if (you && now !== position && matters) refresh();
    position = now;
    if (!isPlaying()) editor?.element.close();
    draw();
  }
  return { element, show, open };
}

// What the organiser can do to the whole tournament. The rulings on one table are on that table's card.

import { hookForm } from "../account/hooks.js";
import { get } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { button, confirmThen, dialog, field, form, panel, select, toast } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { openCancellation, openRemoval } from "./rulings.js";

const FEWEST_ENTRANTS = 3;
const WAIT_SECONDS = 10;
const EVENTS = ["pairings", "result", "entrant_out", "standings", "tournament_over"];

async function openLevels({ act }, { standings }) {
  const { items } = await get("/bots");
  const free = items.filter(({ level }) => !standings.some(({ bot }) => bot === level));
  if (!free.length) return toast(t("organiser.level.none"));
  const menu = select({}, free.map(({ level }) => [level, t(`bot.${level}`)]));
  const add = () => act("join", { level: menu.value }).then(() => asking.close());
  const buttons = h("div.buttons", h("button.primary", t("organiser.level.add")));
  const asking = dialog(t("organiser.level"), form(add, field(t("filter.bot"), menu), buttons));
}

function openHook({ id }) {
  const added = () => toast(t("organiser.hook.added"));
  dialog(t("hooks.add"), h("p.note", t("organiser.hook.note")), hookForm(EVENTS, { tournament: id }, added));
}

export function organiserPanel(api) {
  const body = h("div.stack");
  const element = panel(t("organiser"), body);
  let view;
  const stillIn = () => view.standings.filter(({ status }) => status === "in");
  const control = (key, work, more) => button(t(key), work, { "data-key": key, ...more });

  function askToStart() {
    const start = () => api.act("start", undefined, { wait: WAIT_SECONDS });
    confirmThen(t("organiser.start"), t("organiser.start.warning", { count: view.entrants }), start);
  }

  function show(latest) {
    view = latest;
    const isWaiting = view.status === "waiting";
    element.hidden = !view.you?.organiser || !(isWaiting || view.status === "playing");
    if (element.hidden) return;
    const [isShort, isEmpty] = [view.entrants < FEWEST_ENTRANTS, !stillIn().length];
    redraw(body, [isWaiting, isShort, isEmpty], () => [
      isWaiting ? isShort && h("p.note", t("error.too_few_entrants")) : h("p.note", t("organiser.note")),
      h(
        "div.buttons",
        isWaiting && control("organiser.start", askToStart, { class: "primary", disabled: isShort }),
        isWaiting && view.allow_bots && control("organiser.level", () => openLevels(api, view)),
        control("organiser.remove", () => openRemoval(api, view, stillIn()), { disabled: isEmpty }),
        control("organiser.hook", () => openHook(view)),
        control("tournament.cancel", () => openCancellation(api)),
      ),
    ]);
  }
  return { element, show };
}

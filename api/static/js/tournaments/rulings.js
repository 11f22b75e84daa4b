// The organiser's rulings: on a table, on an entrant, and on the whole tournament.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { Problem } from "../lib/problems.js";
import { checkbox, confirmThen, dialog, field, form, select } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { giftForm } from "../table/gifts.js";
import { entrantName, tableName } from "./names.js";

const LONGEST_REASON = 200;

function reasonField() {
  const input = h("input", { maxlength: LONGEST_REASON, autocomplete: "off" });
  return { element: field(t("ruling.reason"), input), read: () => input.value.trim() || undefined };
}

export function mayRule({ you, status, format, round: latest, total_rounds }, round) {
  const isOpen = format !== "knockout" || round === (status === "finished" ? total_rounds : latest);
  return you?.organiser && status !== "cancelled" && isOpen;
}

function awardForm({ act }, { game }, seated, close) {
  const boxes = seated.map((who) => checkbox(h("bdi", entrantName(who)), { value: who.entrant, onchange: keepApart }));
  // An award can pair the next round at once, so an empty form must not mean that nobody wins.
  const nobody = checkbox(t("award.nobody"), { onchange: keepApart });
  function keepApart({ target }) {
    for (const { control } of target === nobody.control ? boxes : [nobody]) control.checked = false;
  }
  const walkover = checkbox(t("outcome.walkover"), {}, t("award.walkover.note"));
  const reason = reasonField();
  const submit = async () => {
    const winners = boxes.filter(({ control }) => control.checked).map(({ control }) => control.value);
    if (!winners.length && !nobody.control.checked) throw new Problem({ code: "no_winner" });
    await act("awards", { game, winners, walkover: walkover.control.checked, reason: reason.read() });
    close();
  };
  return form(
    submit,
    h("h3", t("award")),
    h("p.note", t("award.note")),
    h("fieldset.stack.winners", h("legend.note", t("award.winners")), boxes, nobody),
    walkover,
    reason.element,
    h("div.buttons", h("button.danger", t("award"))),
  );
}

function extensionForm({ actOnce }, { id, seats, clock }, close) {
  const reason = reasonField();
  const give = ({ player_id: entrant }, seconds) =>
    actOnce("extensions", { game: id, entrant, seconds, reason: reason.read() }).then(close);
  return giftForm(seats, clock.seconds_per_move, give, reason.element);
}

export async function openRuling(api, view, round, table) {
  // Only the game knows whose clock is running.
  const running = !table.outcome && (await get(`/games/${table.game}`));
  const close = () => asking.close();
  const seated = table.seats.map(({ entrant }) => view.entrantOf(entrant));
  const asking = dialog(
    tableName(round, table.number),
    awardForm(api, table, seated, close),
    running && extensionForm(api, running, close),
  );
}

export function openRemoval({ act }, { status }, entrants) {
  const choices = entrants.map((who) => [who.entrant, entrantName(who)]);
  const who = select({}, choices.sort(([, a], [, b]) => a.localeCompare(b)));
  const reason = reasonField();
  // Nobody is chosen at first, so that a slip removes nobody.
  Object.assign(who, { required: true, selectedIndex: -1 });
  const remove = () => act("removals", { entrant: who.value, reason: reason.read() });
  confirmThen(t("remove"), t(`removal.${status}`), remove, field(t("standings.entrant"), who), reason.element);
}

export function openCancellation({ act }) {
  const reason = reasonField();
  const cancel = () => act("cancel", { reason: reason.read() });
  confirmThen(t("tournament.cancel"), t("tournament.cancel.warning"), cancel, reason.element);
}

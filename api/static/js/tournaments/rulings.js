// The organiser's rulings: on a table, on an entrant, and on the whole tournament.

import { h } from "../lib/dom.js";
import { Problem } from "../lib/problems.js";
import { duration } from "../lib/time.js";
import { checkbox, confirmThen, dialog, field, form, select, toast } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { giftLength } from "../table/clocks.js";
import { entrantName, tableName } from "./names.js";

const LONGEST_REASON = 200;

function reasonField() {
  const input = h("input", { maxlength: LONGEST_REASON, autocomplete: "off" });
  return { element: field(t("ruling.reason"), input), read: () => input.value.trim() || undefined };
}

const entrantMenu = (entrants) => select({}, entrants.map((who) => [who.entrant, entrantName(who)]));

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

function extensionForm({ actOnce }, { game }, people, clock, close) {
  const [who, length, reason] = [entrantMenu(people), giftLength(clock.seconds_per_move), reasonField()];
  const submit = async () => {
    const seconds = Number(length.value);
    await actOnce("extensions", { game, entrant: who.value, seconds, reason: reason.read() });
    close();
    toast(t("gift.given", { name: entrantName(people[who.selectedIndex]), time: duration(seconds) }));
  };
  return form(
    submit,
    h("h3", t("gift")),
    h("p.note", t("gift.note")),
    h("div.inline", field(t("gift.to"), who), field(t("gift.length"), length)),
    reason.element,
    h("div.buttons", h("button", t("gift.give"))),
  );
}

export function openRuling(api, view, round, table) {
  const close = () => asking.close();
  const seated = table.seats.map(({ entrant }) => view.entrantOf(entrant));
  const people = seated.filter(({ player }) => player);
  const asking = dialog(
    tableName(round, table.number),
    awardForm(api, table, seated, close),
    !table.outcome && people.length > 0 && extensionForm(api, table, people, view.clock, close),
  );
}

export function openRemoval({ act }, { status }, entrants) {
  const who = entrantMenu(entrants.toSorted((a, b) => entrantName(a).localeCompare(entrantName(b))));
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

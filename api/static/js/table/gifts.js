// The form that gives more time: a player's to an opponent, or an organiser's in a tournament.

import { h } from "../lib/dom.js";
import { duration } from "../lib/time.js";
import { field, form, select, toast } from "../lib/widgets.js";
import { seatName, t } from "../lib/words.js";

const DAY = 86400;
const GIFTS = [15, 60, 600, 3600, DAY, 3 * DAY, 7 * DAY];

/** It offers those of the `seats` whose clock is running. `give(seat, seconds)` sends the gift. */
export function giftForm(seats, secondsPerMove, give, ...more) {
  const heading = h("h3", t("gift"));
  const awaited = seats.filter((seat) => seat.deadline);
  if (!awaited.length) return h("div.stack", heading, h("p.note", t("gift.nobody")));
  const who = select({}, awaited.map((seat) => [seat.seat, seatName(seat)]));
  const lengths = GIFTS.map((seconds) => [seconds, duration(seconds)]);
  const length = select({}, lengths, GIFTS.findLast((seconds) => seconds <= secondsPerMove));
  const submit = async () => {
    const [seat, seconds] = [awaited[who.selectedIndex], Number(length.value)];
    await give(seat, seconds);
    toast(t("gift.given", { name: seatName(seat), time: duration(seconds) }));
  };
  const fields = h("div.inline", field(t("gift.to"), who), field(t("gift.length"), length));
  const buttons = h("div.buttons", h("button", t("gift.give")));
  return form(submit, heading, h("p.note", t("gift.note")), fields, more, buttons);
}

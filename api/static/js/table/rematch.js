// Playing again: the button that offers a rematch, and another player's offer as it arrives.

import { get, post } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { follow } from "../lib/live.js";
import { gamePlace, go } from "../lib/places.js";
import { lapse } from "../lib/time.js";
import { button, report } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { invitationText, join } from "../lobby/rows.js";
import { declineButton } from "../lobby/withdrawing.js";

const LONGEST_PAGE = 100;

export function rematchControls(game, signal) {
  const status = h("b", { role: "status" });
  const buttons = h("div.buttons");
  const offer = async () => go(gamePlace((await post(`/games/${game.id}/rematch`)).id));

  function show(offered) {
    // The time ticks, and must not be spoken at every tick.
    const until = offered && h("small", { "aria-live": "off" }, lapse(offered));
    redraw(status, offered?.id ?? null, () => offered && [invitationText(offered), until]);
    const [label, press] = offered ? [t("accept"), () => join(offered)] : [t("result.rematch"), offer];
    redraw(buttons, offered?.id ?? null, () => [
      offered && declineButton(offered),
      button(label, press, { class: "primary", "data-home": true }),
    ]);
  }

  let version;
  async function lookForOffer({ wait, signal }) {
    const inbox = await get("/me/turns", { wait, after: version, limit: LONGEST_PAGE }, { signal });
    version = inbox.version;
    show(inbox.items.find((item) => item.type === "invitation" && item.game.rematch_of === game.id)?.game);
  }

  show();
  if (game.seats.filter((seat) => seat.player_id).length > 1) follow(signal, lookForOffer).catch(report);
  return h("div.rematch", status, buttons);
}

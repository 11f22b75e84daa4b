// The account's switch for push on this device, and the offer of it to a player who waits for others.

import { fill, h } from "../lib/dom.js";
import { account, recall, remember } from "../lib/session.js";
import { button, checkbox, panel, report, toast } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { isPushOn, pushObstacle, pushRecord, turnPushOff, turnPushOn } from "./push.js";

export async function pushPanel() {
  const box = checkbox(t("push.switch"), { role: "switch", checked: await isPushOn(), onchange: flip }, t("push.note"));
  const problem = h("p.problem", { role: "alert" });
  const obstacle = h("p.note", { role: "status" });
  let isBusy = false;

  function showObstacle() {
    const reason = pushObstacle();
    box.control.disabled = Boolean(reason) && !box.control.checked;
    fill(obstacle, reason && t(`push.${reason}`)).hidden = !reason;
  }

  async function flip({ target }) {
    const isWanted = target.checked;
    if (isBusy) return void (target.checked = !isWanted);
    [isBusy, problem.textContent] = [true, ""];
    try {
      await (isWanted ? turnPushOn() : turnPushOff());
      toast(t(isWanted ? "push.on" : "push.off"));
    } catch (error) {
      target.checked = !isWanted;
      report(error, (text) => (problem.textContent = pushObstacle() ? "" : text));
    } finally {
      isBusy = false;
      showObstacle();
    }
  }

  showObstacle();
  return panel(t("push"), box, obstacle, problem);
}

/** It shows until push is on or the player declines, and never where the browser would refuse. */
export function pushOffer() {
  if (!account() || pushRecord() || recall("push_declined") || pushObstacle()) return null;
  const accept = async () => {
    await turnPushOn();
    toast(t("push.on"));
    element.remove();
  };
  const decline = () => {
    remember("push_declined", true);
    toast(t("push.later"));
    element.remove();
  };
  const buttons = [button(t("push.decline"), decline, { class: "quiet" }), button(t("push.accept"), accept)];
  const element = h("div.notice.push-offer", h("p", t("push.offer")), h("div.buttons", buttons));
  return element;
}

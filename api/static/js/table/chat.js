// Chat among a game's players.

import { get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { follow } from "../lib/live.js";
import { form, panel, report, toast } from "../lib/widgets.js";
import { language, t } from "../lib/words.js";

export function chatPanel(game, signal) {
  const path = `/games/${game.id}/chat`;
  const list = h("div.messages", { role: "log", tabindex: 0, "aria-label": t("chat") });
  let after = 0;

  follow(signal, async ({ wait, signal }) => {
    const { items } = await get(path, { after, wait, limit: 1000 }, { signal });
    for (const { number, player, text, at } of items) {
      const title = new Date(at).toLocaleString(language);
      list.append(h("p", { title }, h("bdi", player ?? t("seat.former")), " ", h("span", { dir: "auto" }, text)));
      after = number;
    }
    if (!items.length) return;
    list.scrollTop = list.scrollHeight;
    const { player, text } = items.at(-1);
    if (wait && list.getBoundingClientRect().top > innerHeight) toast(`${player ?? t("seat.former")}: ${text}`);
  }).catch(report);

  const say = async ({ text }) => {
    const sent = text.value;
    await post(path, { text: sent });
    if (text.value === sent) text.value = "";
  };
  const input = h("input", {
    name: "text",
    required: true,
    maxlength: 500,
    autocomplete: "off",
    placeholder: t("chat.message"),
    "aria-label": t("chat.message"),
  });
  const element = panel(t("chat"), list, form(say, h("div.inline", input, h("button", t("chat.send")))));
  element.classList.add("chat");
  return element;
}

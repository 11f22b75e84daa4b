// Chat among a game's players.

import { blockList } from "../account/blocks.js";
import { get, postOnce } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { follow } from "../lib/live.js";
import { recall, remember } from "../lib/session.js";
import { button, dialog, form, panel, report, toast } from "../lib/widgets.js";
import { language, marked, t } from "../lib/words.js";
import { botMark } from "../profile/link.js";

/**
 * `latest()` gives the game as it stands.
 * `onUnread` gets the number of messages that are unread, whenever that may have changed.
 */
export function chatPanel(latest, signal, onUnread) {
  const game = latest();
  const path = `/games/${game.id}/chat`;
  const me = game.seats[game.you.seat].player_id;
  const stored = `chat.${game.id}.${me}`;
  const list = h("div.messages", { role: "log", tabindex: 0, "aria-label": t("chat") });
  const badge = h("span.unread-count", { hidden: true });
  const post = postOnce();
  let after = 0;
  let isInView, listening;

  function showUnread() {
    const count = list.querySelectorAll(".unread").length;
    Object.assign(badge, { hidden: !count, textContent: count ? t("chat.unread", { count }) : "" });
    if (count) element.dataset.unread = count;
    else delete element.dataset.unread;
    onUnread(count);
  }

  function readAll() {
    if (after > recall(stored)) remember(stored, after);
    for (const message of list.querySelectorAll(".unread")) message.classList.remove("unread");
    showUnread();
  }

  function add({ number, player, player_id: sender, bot_account, text, at }) {
    const facts = { title: new Date(at).toLocaleString(language), class: number > recall(stored) && "unread" };
    const author = [h("bdi", player ?? t("seat.former")), botMark(bot_account)];
    list.append(h("p", facts, author, " ", h("span", { dir: "auto" }, text)));
    after = number;
    // Whoever writes has read what came before, on any device.
    if (sender === me) readAll();
  }

  async function readMore({ wait, signal }) {
    const { items } = await get(path, { after, wait, limit: 1000 }, { signal });
    if (!items.length) return;
    items.forEach(add);
    list.scrollTop = list.scrollHeight;
    if (isInView && document.hasFocus() && element.contains(document.activeElement)) readAll();
    else showUnread();
    const { player, bot_account, text } = items.at(-1);
    if (wait && !isInView && element.dataset.unread) toast(`${marked(player ?? t("seat.former"), bot_account)}: ${text}`);
  }

  /** Read from the first message, since a block changes which of them the server gives. */
  function listen() {
    listening?.abort();
    listening = new AbortController();
    after = 0;
    list.replaceChildren();
    follow(AbortSignal.any([signal, listening.signal]), readMore).catch(report);
  }

  async function openBlocks() {
    const others = latest().seats.filter((seat) => seat.player && seat.player_id !== me);
    const players = others.map(({ player_id: id, player: name, bot_account }) => ({ id, name, bot_account }));
    dialog(t("chat.block.title"), h("p.note", t("blocks.note")), await blockList(players, listen));
  }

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
  const element = panel([t("chat"), badge], list, form(say, h("div.inline", input, h("button", t("chat.send")))));
  element.append(button(t("chat.block"), openBlocks, { class: ["quiet", "blocking"] }));
  element.classList.add("chat");
  listen();

  // Turning to the chat reads it: by a press, by the keyboard, or by scrolling to it. Lying in view is not enough.
  for (const turning of ["click", "focusin"]) element.addEventListener(turning, readAll);
  const watcher = new IntersectionObserver((changes) => {
    const wasOutOfView = isInView === false;
    isInView = changes.at(-1).isIntersecting;
    if (isInView && wasOutOfView && scrollY > 0) readAll();
  }, { threshold: 0.9 });
  watcher.observe(element);
  signal.addEventListener("abort", () => watcher.disconnect());
  return element;
}

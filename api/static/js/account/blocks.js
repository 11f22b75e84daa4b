// Blocking a player: the button wherever you meet them, and the account's list.

import { get, put, remove } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { button, confirmThen, panel, toast } from "../lib/widgets.js";
import { marked, t } from "../lib/words.js";
import { profileLink } from "../profile/link.js";

export const blockedPlayers = async (signal) => (await get("/me/blocks", {}, { signal })).items;

/** Blocks or unblocks the player {id, name, bot_account}, and then calls `done`. */
export function blockButton(player, isBlocked, done, attributes) {
  const [id, name] = [player.id, marked(player.name, player.bot_account)];
  const change = async (send, words) => {
    await send(`/me/blocks/${id}`);
    toast(t(words, { name }));
    await done?.();
  };
  const block = () => confirmThen(t("block"), t("block.warning", { name }), () => change(put, "block.done"));
  const unblock = () => change(remove, "unblock.done");
  const [key, press] = isBlocked ? ["unblock", unblock] : ["block", block];
  return button(t(key), press, { "aria-label": t(`${key}.named`, { name }), "data-key": `block-${id}`, ...attributes });
}

/** A list with a button for each of `players`, or else for everybody who is blocked. */
export async function blockList(players, done) {
  const element = h("div");
  async function refresh() {
    const blocked = await blockedPlayers();
    const row = (player) => {
      const isBlocked = blocked.some(({ id }) => id === player.id);
      const name = h("span.grow", profileLink(player.id, player.name, player.bot_account));
      return h("li", name, blockButton(player, isBlocked, () => refresh().then(done)));
    };
    const rows = (players ?? blocked).map(row);
    fill(element, rows.length ? h("ul.rows", rows) : h("p.note", t(players ? "blocks.nobody" : "blocks.none")));
  }
  await refresh();
  return element;
}

export const blocksPanel = async () => panel(t("blocks"), h("p.note", t("blocks.note")), await blockList());

import { h } from "../lib/dom.js";
import { place } from "../lib/places.js";

export const profilePlace = (id) => place(`/players/${id}`);

/** A name that leads to its player's profile. Bots and the players of other servers have no id, and no profile. */
export const profileLink = (id, name) =>
  id ? h("a.player", { href: profilePlace(id) }, h("bdi", name)) : h("bdi", name);

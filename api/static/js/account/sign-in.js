// Bringing an account from another device, by its link or its token.

import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { go, place, setTitle } from "../lib/places.js";
import { allowing } from "../lib/problems.js";
import { account, recall, remember, setAccount } from "../lib/session.js";
import { button, field, form, panel } from "../lib/widgets.js";
import { marked, t } from "../lib/words.js";
import { signOut } from "./sign-out.js";

const WAY_BACK_MS = 3_600_000;

// The token should not stay in the address bar, but must outlast a reload or a change of language.
const hold = (token) => history.replaceState({ token }, "", place("/sign-in"));

/** Signing in returns to this place, such as an invitation. It is stored, since a link may open in another tab. */
export const noteWayBack = () => remember("way_back", { hash: location.hash, until: Date.now() + WAY_BACK_MS });

function goBack() {
  const way = recall("way_back");
  remember("way_back", null);
  go((way?.until > Date.now() && way.hash) || "#/");
}

export const signInButton = () => h("a.button.primary", { href: "#/sign-in" }, t("sign_in.title"));

export async function signInPage({ root, query, signal }) {
  const token = query.token ?? history.state?.token;
  root.className = "narrow";
  setTitle(t("sign_in.title"));
  hold(token);
  fill(root, panel(t("sign_in.title"), token ? await offer(token, signal) : askForToken()));
}

async function offer(token, signal) {
  const { id, name, bot_account } = await get("/me", {}, { token: encodeURIComponent(token), signal }).catch((error) => {
    if (error.code === "unauthenticated") hold(null);
    throw error;
  });
  const current = account() && (await get("/me", {}, { signal }).catch(allowing("unauthenticated")));
  const enter = () => {
    hold(null);
    // A device that has this account keeps its own token, so that the link stays a spare.
    if (current?.id !== id) setAccount({ id, name, token, ...(bot_account && { bot_account }) });
    goBack();
  };
  const replaces = current && current.id !== id;
  const accept = () => (replaces ? signOut(enter) : enter());
  return [
    replaces && h("p.problem", t("sign_in.replaces", current)),
    h("div.buttons", button(t("sign_in.as", { name: marked(name, bot_account) }), accept, { class: "primary" })),
  ];
}

const askForToken = () =>
  form(
    ({ token }) => go(place("/sign-in", { token: token.value.trim().split("token=").at(-1) })),
    h("p", t("sign_in.how")),
    field(t("sign_in.token"), h("input", { name: "token", required: true, autocomplete: "off" })),
    h("div.buttons", h("button.primary", t("continue"))),
    h("p.note", t("sign_in.lost")),
  );

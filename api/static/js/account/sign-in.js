// Bringing an account from another device, by its link or its token.

import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { go, place } from "../lib/places.js";
import { account, setAccount } from "../lib/session.js";
import { button, field, form, panel } from "../lib/widgets.js";
import { t } from "../lib/words.js";

// The token should not stay in the address bar, but must outlast a reload or a change of language.
const hold = (token) => history.replaceState({ token }, "", place("/sign-in"));

export async function signInPage({ root, query, signal }) {
  const token = query.token ?? history.state?.token;
  root.className = "narrow";
  hold(token);
  fill(root, panel(t("sign_in.title"), token ? await offer(token, signal) : askForToken()));
}

async function offer(token, signal) {
  const { id, name } = await get("/me", {}, { token: encodeURIComponent(token), signal }).catch((error) => {
    if (error.code === "unauthenticated") hold(null);
    throw error;
  });
  const accept = () => {
    hold(null);
    setAccount({ id, name, token });
    go("#/");
  };
  return [
    account() && account().id !== id && h("p.problem", t("sign_in.replaces", { name: account().name })),
    h("div.buttons", button(t("sign_in.as", { name }), accept, { class: "primary" })),
  ];
}

const askForToken = () =>
  form(
    ({ token }) => go(place("/sign-in", { token: token.value.trim().split("token=").at(-1) })),
    h("p", t("sign_in.how")),
    field(t("sign_in.token"), h("input", { name: "token", required: true, autocomplete: "off" })),
    h("div.buttons", h("button.primary", t("continue"))),
  );

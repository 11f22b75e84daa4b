// The header, and which page an address opens.

import { accountPage, signOutButton } from "./account/page.js";
import { signInPage } from "./account/sign-in.js";
import { hideTip } from "./cards/details.js";
import { openGuide } from "./guide/guide.js";
import { fill, h } from "./lib/dom.js";
import { setTitle } from "./lib/places.js";
import { account } from "./lib/session.js";
import { button, panel, report } from "./lib/widgets.js";
import { language, setLanguage, t } from "./lib/words.js";
import { lobbyPage } from "./lobby/page.js";
import { replayPage } from "./replay/page.js";
import { tablePage } from "./table/page.js";

// Each is an async function of {root, id, query, signal, onOptions}. The signal ends all that it started.
// A page that shows a game passes its options to `onOptions`, and the guide then tells that game's rules.
const PAGES = [
  [/^\/games\/(\w+)$/, tablePage],
  [/^\/replays\/(\w+)$/, replayPage],
  [/^\/account$/, accountPage],
  [/^\/sign-in$/, signInPage],
  [/^/, lobbyPage],
];
const main = document.getElementById("page");
let visit, guideOptions;

function drawHeader() {
  const [other, label] = language === "en" ? ["ja", "日本語"] : ["en", "English"];
  const translate = () => {
    setLanguage(other);
    open();
  };
  document.documentElement.lang = language;
  fill(
    document.getElementById("header"),
    h("a.brand", { href: "#/" }, h("img", { src: "/static/icon.svg", alt: "" }), "rftg"),
    h(
      "nav",
      h("a", { href: "#/" }, t("lobby")),
      button(t("guide"), () => openGuide(guideOptions), { class: "quiet" }),
      button(label, translate, { class: "quiet", lang: other, "data-key": "language" }),
      account() && h("a.me", { href: "#/account", title: t("account") }, account().name),
    ),
  );
}

async function open() {
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [path, search] = location.hash.slice(1).split("?");
  const [pattern, page] = PAGES.find(([pattern]) => pattern.test(path));
  const root = h("div", h("p.loading", t("loading")));
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  hideTip();
  guideOptions = {};
  drawHeader();
  setTitle();
  main.replaceChildren(root);
  try {
    const query = Object.fromEntries(new URLSearchParams(search));
    await page({ root, id: path.match(pattern)[1], query, signal, onOptions: (options) => (guideOptions = options) });
  } catch (error) {
    if (signal.aborted) return;
    visit.abort();
    // A refused token is kept until the user gives it up: the server may only have started on the wrong data.
    const isLockedOut = error.code === "unauthenticated" && page !== signInPage;
    const leave = isLockedOut ? signOutButton() : h("a.button", { href: "#/" }, t("lobby"));
    const ways = h("div.buttons", leave, button(t("retry"), open));
    report(error, (text) => main.replaceChildren(h("div.narrow", panel(t("failed"), h("p", text), ways))));
  }
}

addEventListener("hashchange", () => {
  open();
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
});
addEventListener("rftg:account", drawHeader);
addEventListener("storage", ({ key }) => key === "rftg.account" && open());
open();

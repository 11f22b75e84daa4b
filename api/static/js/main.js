// The header, and which page an address opens.

import { isForMembers, membersDoor } from "./account/members.js";
import { accountPage } from "./account/page.js";
import { keepPushCurrent } from "./account/push.js";
import { noteWayBack, signInButton, signInPage } from "./account/sign-in.js";
import { staleNotice } from "./account/stale.js";
import { hideTip } from "./cards/details.js";
import { openGuide } from "./guide/guide.js";
import { homePage } from "./home/page.js";
import { fill, h, svg } from "./lib/dom.js";
import { reopen, setTitle } from "./lib/places.js";
import { account } from "./lib/session.js";
import { button, panel, report } from "./lib/widgets.js";
import { language, marked, setLanguage, t } from "./lib/words.js";
import { lobbyPage } from "./lobby/page.js";
import { profilePage } from "./profile/page.js";
import { replayPage } from "./replay/page.js";
import { tablePage } from "./table/page.js";
import { tournamentsPage } from "./tournaments/list-page.js";
import { tournamentPage } from "./tournaments/page.js";

// Each is an async function of {root, id, query, signal, onOptions}. The signal ends all that it started.
// A page that shows a game passes its options to `onOptions`, and the guide then tells that game's rules.
const PAGES = [
  [/^\/games\/(\w+)$/, tablePage],
  [/^\/replays\/(\w+)$/, replayPage],
  [/^\/tournaments$/, tournamentsPage],
  [/^\/tournaments\/(\w+)$/, tournamentPage],
  [/^\/home$/, homePage],
  [/^\/players\/([^/]+)$/, profilePage],
  [/^\/account$/, accountPage],
  [/^\/sign-in$/, signInPage],
  [/^/, lobbyPage],
];
const main = document.getElementById("page");
let visit, guideOptions;

// The player did not ask for this, and the next visit tries again.
const followPush = () => keepPushCurrent().catch((error) => report(error, () => {}));

const CUP = "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3q0 6 5 6M17 5h4q0 6-5 6M12 14v6M8 21h8";
const cup = () => svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: CUP }));

function drawHeader() {
  const [other, label] = language === "en" ? ["ja", "日本語"] : ["en", "English"];
  const translate = () => {
    setLanguage(other);
    followPush();
    open();
  };
  document.documentElement.lang = language;
  fill(
    document.getElementById("header"),
    h("a.brand", { href: "#/" }, h("img", { src: "/static/icon.svg", alt: "" }), "rftg"),
    h(
      "nav",
      h("a", { href: "#/" }, t("lobby")),
      account() && h("a", { href: "#/home" }, t("home")),
      h("a.tournaments", { href: "#/tournaments" }, cup(), t("tournaments")),
      button(t("guide"), () => openGuide(guideOptions), { class: "quiet" }),
      button(label, translate, { class: "quiet", lang: other, "data-key": "language" }),
      account()
        ? h("a.me", { href: "#/account", title: t("account") }, marked(account().name, account().bot_account))
        : h("a.me", { href: "#/sign-in" }, t("sign_in.title")),
    ),
  );
}

const show = (content) => main.replaceChildren(...[staleNotice(), content].filter(Boolean));

function showFailure(error, text) {
  // A private game or tournament is not found until its guest has signed in.
  const isGame = error.code === "game_not_found";
  const maySignIn = !account() && (isGame || error.code === "tournament_not_found");
  const lobby = h("a.button", { href: "#/" }, t("lobby"));
  const ways = h("div.buttons", lobby, button(t("retry"), open), maySignIn && signInButton());
  const words = [h("p", { role: "alert" }, text), maySignIn && isGame && h("p", t("sign_in.invited"))];
  show(h("div.narrow", panel(t("failed"), words, ways)));
  scrollTo(0, 0);
}

function open() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  return drawPage();
}

async function drawPage() {
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [path, search] = location.hash.slice(1).split("?");
  const [pattern, page] = PAGES.find(([pattern]) => pattern.test(path));
  const root = h("div", h("p.loading", t("loading")));
  if (!account() && page !== signInPage) noteWayBack();
  hideTip();
  guideOptions = {};
  drawHeader();
  setTitle();
  show(root);
  try {
    const query = Object.fromEntries(new URLSearchParams(search));
    await page({ root, id: path.match(pattern)[1], query, signal, onOptions: (options) => (guideOptions = options) });
  } catch (error) {
    if (signal.aborted) return;
    visit.abort();
    if (isForMembers(error)) show(membersDoor());
    else report(error, (text) => showFailure(error, text));
  }
}

addEventListener("hashchange", () => {
  open();
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
});
addEventListener("rftg:account", drawHeader);
addEventListener("rftg:account", followPush);
addEventListener("rftg:refused", reopen);
addEventListener("rftg:redraw", drawPage);
// The service worker says where a notification that was pressed leads.
navigator.serviceWorker?.addEventListener("message", ({ data }) => (location.hash = data.hash));
addEventListener("storage", ({ key }) => key === "rftg.account" && open());
open();
followPush();

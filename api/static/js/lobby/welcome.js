// The top of the lobby: from a name to a game in one click.

import { nameForm } from "../account/register.js";
import { catalogue } from "../cards/catalogue.js";
import { face } from "../cards/face.js";
import { FIRST_GAME, restartLessons } from "../guide/coach.js";
import { get, postOnce } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { gamePlace, go } from "../lib/places.js";
import { account, recall, remember } from "../lib/session.js";
import { field, select } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { openNewGame } from "./new-game.js";

const FAN = ["rebel-outpost", "galactic-federation", "new-vinland", "alien-robot-scout-ship", "lost-species-ark-world"];

/** It needs no typing: a visitor who has given no name gets one. */
function learnButton() {
  const onclick = ({ target }) => {
    const { nickname } = target.form.elements;
    const number = 100_000 + Math.floor(Math.random() * 900_000);
    if (nickname && !nickname.value.trim()) nickname.value = t("learn.name", { number });
  };
  return h("button", { value: "learn", onclick }, t("learn"));
}

export async function welcome(signal) {
  const [{ items: bots }, cards] = await Promise.all([get("/bots", {}, { signal }), catalogue({}, signal)]);
  const create = postOnce();
  const play = async (terms) => go(gamePlace((await create("/games", terms)).id));
  const start = async ({ level }, submitter) => {
    if (submitter.value === "custom") return openNewGame(bots);
    if (submitter.value === "learn") {
      restartLessons();
      return play(FIRST_GAME);
    }
    remember("level", level.value);
    return play({ seats: [{ kind: "me" }, { kind: "bot", level: level.value }] });
  };
  const levels = bots.map(({ level }) => [level, t(`bot.${level}`)]);
  const level = select({ name: "level", onchange: () => describe() }, levels, recall("level") ?? "easy");
  const about = h("p.note");
  const describe = () => (about.textContent = bots[level.selectedIndex].text);
  describe();
  const opponent = field(t("welcome.opponent"), level);
  const buttons = [h("button.primary", t("welcome.play")), h("button", { value: "custom" }, t("new_game"))];
  const heading = h("h1", { lang: "en", class: account() && "unseen" }, "Race for the Galaxy");
  // A player comes back for their games, so those must be in view.
  if (account()) return h("section.quick-start", heading, nameForm(start, opponent, buttons, learnButton(), about));
  return h(
    "section.welcome",
    h(
      "div",
      heading,
      h("p.lead", t("welcome.lead")),
      nameForm(
        start,
        opponent,
        about,
        h("div.buttons", buttons),
        h("div.learn", h("p", t("learn.new")), learnButton()),
      ),
      h("p.note", h("a", { href: "#/sign-in" }, t("welcome.sign_in"))),
    ),
    h(
      "div.fan",
      FAN.map((id, index) => h("span", { "--place": index - 2 }, face(cards[id]))),
    ),
  );
}

// The top of the lobby: from a name to a game in one click.

import { nameForm } from "../account/register.js";
import { catalogue } from "../cards/catalogue.js";
import { face } from "../cards/face.js";
import { get, postOnce } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { gamePlace, go } from "../lib/places.js";
import { account, recall, remember } from "../lib/session.js";
import { field, select } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { openNewGame } from "./new-game.js";

const FAN = ["rebel-outpost", "galactic-federation", "new-vinland", "alien-robot-scout-ship", "lost-species-ark-world"];

export async function welcome(signal) {
  const [{ items: bots }, cards] = await Promise.all([get("/bots", {}, { signal }), catalogue({}, signal)]);
  const create = postOnce();
  const start = async ({ level }, submitter) => {
    if (submitter.value === "custom") return openNewGame(bots);
    remember("level", level.value);
    const game = await create("/games", { seats: [{ kind: "me" }, { kind: "bot", level: level.value }] });
    go(gamePlace(game.id));
  };
  const levels = bots.map(({ level }) => [level, t(`bot.${level}`)]);
  const level = select({ name: "level", onchange: () => describe() }, levels, recall("level") ?? "easy");
  const about = h("p.note");
  const describe = () => (about.textContent = bots[level.selectedIndex].text);
  describe();
  return h(
    "section.welcome",
    h(
      "div",
      h("h1", { lang: "en" }, "Race for the Galaxy"),
      h("p.lead", t("welcome.lead")),
      nameForm(
        start,
        field(t("welcome.opponent"), level),
        about,
        h("div.buttons", h("button.primary", t("welcome.play")), h("button", { value: "custom" }, t("new_game"))),
      ),
      !account() && h("p.note", h("a", { href: "#/sign-in" }, t("welcome.sign_in"))),
    ),
    h(
      "div.fan",
      FAN.map((id, index) => h("span", { "--place": index - 2 }, face(cards[id]))),
    ),
  );
}

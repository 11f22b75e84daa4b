// The form for a new tournament. It offers what the format allows, and the server checks the rest.

import { postOnce } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { go, tournamentPlace } from "../lib/places.js";
import { dialog, field, form, select } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { LONGEST_TITLE } from "../lobby/new-game.js";
import { optionBox, optionsField } from "../lobby/options.js";
import { clockField } from "../lobby/seats.js";

const FORMATS = ["round_robin", "swiss", "knockout"];
const TABLE_SIZES = [2, 3, 4];
const MOST_ROUNDS = 50;

export function openNewTournament() {
  const name = h("input", { required: true, maxlength: LONGEST_TITLE, autocomplete: "off", autofocus: true });
  const format = select({}, FORMATS.map((id) => [id, t(`format.${id}`)]));
  const about = h("p.note", { role: "status" });
  const sizes = TABLE_SIZES.map((count) => [count, t("players", { count })]);
  const size = field(t("new_tournament.table_size"), select({}, sizes));
  const count = h("input", { type: "number", min: 1, max: MOST_ROUNDS, placeholder: t("new_tournament.rounds.usual") });
  const rounds = field(t("new_tournament.rounds"), count);
  const clock = clockField({ required: true });
  const options = optionsField();
  const [hidden, unrated, bots] = ["private", "unrated", "allow_bots"].map((option) => optionBox(option));
  const tableSize = () => (size.hidden ? 2 : Number(size.control.value));

  function fit() {
    about.textContent = t(`format.${format.value}.note`);
    size.hidden = format.value === "round_robin";
    rounds.hidden = count.disabled = format.value !== "swiss";
    options.offerAdvanced(tableSize() === 2);
  }

  const create = postOnce();
  const submit = async () => {
    const { id, key } = await create("/tournaments", {
      name: name.value.trim(),
      format: format.value,
      table_size: tableSize(),
      rounds: (!count.disabled && count.valueAsNumber) || undefined,
      options: options.read(),
      clock: clock.read(),
      visibility: hidden.control.checked ? "private" : "public",
      rated: unrated.control.checked ? false : undefined,
      allow_bots: bots.control.checked,
    });
    go(tournamentPlace(id, { key }));
  };
  fit();
  const terms = [field(t("new_tournament.name"), name), field(t("format"), format), about, size, rounds, clock.element];
  const games = h("div", h("h3", t("new_tournament.games")), options.elements);
  dialog(
    t("new_tournament.title"),
    form(
      submit,
      h("div.columns", h("div", { onchange: fit }, terms, hidden, unrated, bots), games),
      h("div.buttons", h("button.primary", t("new_tournament.create"))),
    ),
  ).classList.add("wide");
}

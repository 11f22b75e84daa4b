// Saving a replay, and opening one. The server reads and verifies the file, so it is sent as it is.

import { get, post, Problem } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { go, replayPlace } from "../lib/places.js";
import { button, dialog, field, form, saveFile } from "../lib/widgets.js";
import { t } from "../lib/words.js";

export function openDownloads(id, key) {
  const save = (format, extension) => async () =>
    saveFile(await get(`/games/${id}/replay`, { key, format }, { as: "blob" }), `rftg-${id}.${extension}`);
  const buttons = [
    button(t("download.text"), save("text", "txt")),
    button(t("download.json"), save("json", "json"), { class: "primary" }),
  ];
  dialog(t("download"), h("p", t("download.note")), h("div.buttons", buttons));
}

export function openImport() {
  const send = async ({ file }) => {
    const bytes = await file.files[0].arrayBuffer().catch(() => {
      throw new Problem({ code: "unreadable" });
    });
    go(replayPlace((await post("/replays", new Blob([bytes]))).id));
  };
  const file = field(t("import.file"), h("input", { name: "file", type: "file", required: true, accept: ".json" }));
  dialog(
    t("import"),
    form(send, h("p.note", t("import.note")), file, h("div.buttons", h("button.primary", t("import.open")))),
  );
}

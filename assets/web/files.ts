// Handing the player a file, and asking for one.

import { element } from "./elements.js";

/** One byte over what can be imported, so that a larger file is refused and never read whole. */
const MOST_BYTES = 16 * 1024 * 1024 + 1;

export function download(games: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([games], { type: "application/jsonl" }));
  link.download = "canyon-arcade.jsonl";
  link.click();
}

export function chooseFile(onChosen: (bytes: Uint8Array) => void): void {
  // iOS can discard an input that is not in the document, before the player has chosen.
  const input = element("file", HTMLInputElement);
  // Without this, choosing the same file a second time would not count as a change.
  input.value = "";
  input.onchange = (): void => {
    void input.files?.[0]?.slice(0, MOST_BYTES).arrayBuffer().then((buffer) => {
      onChosen(new Uint8Array(buffer));
    });
  };
  input.click();
}

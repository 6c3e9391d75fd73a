// Handing the player a file, and asking for one.

/** One byte over what can be imported, so that a larger file is refused and never read whole. */
const MOST_BYTES = 16 * 1024 * 1024 + 1;

export function download(games: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([games], { type: "application/jsonl" }));
  link.download = "canyon-arcade.jsonl";
  link.click();
}

export function chooseFile(onChosen: (bytes: Uint8Array) => void): void {
  const input = document.createElement("input");
  input.type = "file";
  input.addEventListener("change", () => {
    void input.files?.[0]?.slice(0, MOST_BYTES).arrayBuffer().then((buffer) => {
      onChosen(new Uint8Array(buffer));
    });
  });
  input.click();
}

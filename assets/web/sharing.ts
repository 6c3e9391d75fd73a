// The box that shows a share card or a link, and says whether it was copied.

import { element } from "./elements.js";

export interface SharingHandlers {
  /** Whether a click counts, and is not the second half of a double click. */
  admitsClick(spot: DOMRect, time: number): boolean;
  /** This should give the game its focus back. */
  onClose(): void;
}

/** Returns the function that opens the box. */
export function sharingBox(handlers: SharingHandlers): (text: string) => void {
  const box = element("sharing", HTMLDialogElement);
  const field = element("shared-text", HTMLTextAreaElement);
  const result = element("copy-result", HTMLElement);
  const shareButton = element("share", HTMLButtonElement);

  /** This must run within a key press or a tap, because WebKit refuses to copy a second later. */
  async function copy(): Promise<void> {
    result.textContent = "";
    try {
      await navigator.clipboard.writeText(field.value);
      result.textContent = "Copied.";
    } catch {
      field.focus();
      field.select();
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else copies over plain http, or in another site's frame.
      const isCopied = document.execCommand("copy");
      result.textContent = isCopied ? "Copied." : "Your browser would not let the game copy this. Select the text, and copy it yourself.";
    }
  }

  async function share(): Promise<void> {
    result.textContent = "";
    try {
      await navigator.share({ text: field.value });
    } catch {
      result.textContent = "Nothing was shared.";
    }
  }

  box.addEventListener("click", (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    // A button that is pressed with a key reports a click too, but one with a count of 0.
    if (!button || event.detail === 0 || handlers.admitsClick(button.getBoundingClientRect(), event.timeStamp)) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
  element("copy", HTMLButtonElement).addEventListener("click", () => void copy());
  shareButton.addEventListener("click", () => void share());
  shareButton.hidden = !("share" in navigator);
  box.addEventListener("close", () => { handlers.onClose(); });
  // The box starts hidden, because a browser that is too old to know dialogs would show it.
  box.hidden = false;

  return (text) => {
    field.value = text;
    box.showModal();
    void copy();
  };
}

// The screen's words, for a screen reader. Sighted players do not see these elements.

import { element } from "./elements.js";

export interface Narration {
  paragraphs: string[];
  /** What has changed since the last narration. It is empty if nothing has. */
  news: string;
}

export function narrate({ paragraphs, news }: Narration): void {
  const words = element("words", HTMLElement);
  if (words.textContent === paragraphs.join("")) return;
  const paragraph = (text: string): HTMLElement => Object.assign(document.createElement("p"), { textContent: text });
  words.replaceChildren(...paragraphs.map(paragraph));
  if (news) element("news", HTMLElement).textContent = news;
}

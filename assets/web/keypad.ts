// The keys that reach every command, for a touch screen. The style sheet says when they show.

interface PadKey {
  label: string;
  name: string;
  data: string;
}

const digit = (label: string): PadKey => ({ label, name: label, data: label });

const KEYS: PadKey[] = [
  ...["1", "2", "3", "4", "5"].map(digit),
  { label: "⌫", name: "Backspace", data: "\x7f" },
  ...["6", "7", "8", "9", "0"].map(digit),
  { label: "Enter", name: "Enter", data: "\r" },
  { label: "Esc", name: "Esc", data: "\x1b" },
  { label: "F1", name: "F1", data: "\x1bOP" },
  { label: "←", name: "Left", data: "\x1b[D" },
  { label: "↑", name: "Up", data: "\x1b[A" },
  { label: "↓", name: "Down", data: "\x1b[B" },
  { label: "→", name: "Right", data: "\x1b[C" },
];

export function fillKeypad(keypad: HTMLElement, send: (data: string) => void): void {
  for (const { label, name, data } of KEYS) {
    const button = keypad.appendChild(document.createElement("button"));
    button.textContent = label;
    button.setAttribute("aria-label", name);
    button.addEventListener("click", () => {
      send(data);
    });
  }
  // The terminal keeps the focus, and so its cursor.
  keypad.addEventListener("mousedown", (event) => {
    event.preventDefault();
  });
}

// The address bar and the browser's history: links to games, and the Back button.
//
// The page keeps one history entry for each press of Esc that lies between the player and the menu.
// So Back can do what Esc does, and it leaves the page only from the menu.

export interface AddressHandlers {
  followLink(code: string): void;
  goBack(): void;
}

export function addressWithoutCode(): string {
  return location.href.replace(/#.*/, "");
}

export class Address {
  /** The link that is being followed. Only the newest history entry holds it. */
  private hash = "";
  /** The depth that the browser was at when the page last looked. */
  private depth = depthOfEntry();
  private wantedDepth = 0;
  /** The page has asked the browser to go back, and is waiting for that to happen. */
  private isRewinding = false;

  constructor(private readonly handlers: AddressHandlers) {
    addEventListener("popstate", () => { this.onPopState(); });
  }

  followLink(): void {
    if (!location.hash) return;
    this.hash = location.hash;
    this.handlers.followLink(decoded(this.hash.slice(1)));
  }

  /** From then on a reload offers Continue, and the same link can be followed a second time. */
  forgetLink(): void {
    this.hash = "";
  }

  keepDepth(depth: number): void {
    this.wantedDepth = depth;
    if (this.isRewinding) return;
    if (depth < this.depth) {
      this.isRewinding = true;
      this.setHash("");
      history.go(depth - this.depth);
      return;
    }
    while (this.depth < depth) {
      this.setHash("");
      history.pushState(++this.depth, "");
    }
    this.setHash(this.hash);
  }

  private setHash(hash: string): void {
    if (location.hash !== hash) history.replaceState(this.depth, "", addressWithoutCode() + hash);
  }

  private onPopState(): void {
    const isBack = !this.isRewinding && depthOfEntry() < this.depth;
    this.isRewinding = false;
    this.depth = depthOfEntry();
    if (location.hash) this.followLink();
    else if (isBack) this.handlers.goBack();
    else this.keepDepth(this.wantedDepth);
  }
}

function depthOfEntry(): number {
  return typeof history.state === "number" ? history.state : 0;
}

function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

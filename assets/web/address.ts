// The address bar and the browser's history: links to games, and the Back button.
//
// The page has two history entries: one for the menu, and one for every other screen. So Back can
// do what Esc does, and it leaves the page only from the menu. The second entry is pushed once, and
// from then on the page only moves between the two. That matters, because Safari throws if entries
// are pushed too often, and Chrome's Back skips a page that has pushed one without a gesture.

export interface AddressHandlers {
  followLink(code: string): void;
  goBack(): void;
}

const INSIDE = 1;
/** What advertisers and mailing lists add to an address, to recognise the person who opened it. */
const TRACKER = /^(fbclid|gclid|mc_eid|utm_[^=]*)(=|$)/i;

/** The page's address, as it is shared with others. */
export function addressToShare(): string {
  const address = new URL(location.href);
  address.hash = address.username = address.password = "";
  // No list of trackers is complete. An address that names a file needs no query, and so keeps none.
  const namesAFile = /(\.html|\/)$/i.test(address.pathname);
  const parts = namesAFile ? [] : address.search.slice(1).split("&");
  address.search = parts.filter((part) => !TRACKER.test(part)).join("&");
  return address.href;
}

export class Address {
  /** The link that is being followed. Only the entry that the browser is on holds it. */
  private hash = "";
  private wantsInside = false;
  /** Whether the browser's next entry is known to be the page's own second one. */
  private hasEntryAhead = false;
  private hasHadGesture = false;
  /** The page has asked the browser to go back or forward, and is waiting for that to happen. */
  private isMoving = false;

  constructor(private readonly handlers: AddressHandlers) {
    addEventListener("popstate", () => { this.onPopState(); });
    // The player may go on to another site from the menu, whose entry then replaces the second one.
    addEventListener("pagehide", () => { this.hasEntryAhead = false; });
    addEventListener("click", () => { this.hasHadGesture = true; }, { capture: true });
    addEventListener("keydown", (event) => { this.hasHadGesture ||= event.key !== "Escape"; }, { capture: true });
  }

  followLink(): void {
    if (!location.hash) return;
    this.hash = location.hash;
    this.handlers.followLink(this.hash.slice(1));
  }

  /** From then on a reload offers Continue, and the same link can be followed a second time. */
  forgetLink(): void {
    this.hash = "";
  }

  /** `wantsInside` is whether anything but the bare menu is on the screen. */
  keepUp(wantsInside: boolean): void {
    this.wantsInside = wantsInside;
    if (this.isMoving) return;
    const isInside = history.state === INSIDE;
    if (isInside && !wantsInside) {
      this.move(-1);
    } else if (!isInside && wantsInside && this.hasEntryAhead) {
      this.move(1);
    } else {
      if (!isInside && wantsInside && this.hasHadGesture) {
        this.setHash("");
        history.pushState(INSIDE, "");
      }
      this.setHash(this.hash);
    }
  }

  private move(entries: number): void {
    this.isMoving = true;
    this.setHash("");
    history.go(entries);
  }

  private setHash(hash: string): void {
    if (location.hash === hash) return;
    // The browser refuses a change to any other part. Chrome's `location` leaves out a user name and
    // a password, but the document's own address keeps them.
    const address = new URL(document.URL);
    address.hash = hash;
    history.replaceState(history.state, "", address);
  }

  private onPopState(): void {
    const wasOwnMove = this.isMoving;
    // A link that is opened in this tab makes a new entry, with no state.
    const isNewLink = !wasOwnMove && history.state !== INSIDE && location.hash !== "";
    this.isMoving = false;
    this.hasHadGesture &&= wasOwnMove;
    this.hasEntryAhead = history.state !== INSIDE && !isNewLink;
    if (isNewLink) this.followLink();
    else if (!wasOwnMove && this.wantsInside) this.handlers.goBack();
    else this.keepUp(this.wantsInside);
  }
}

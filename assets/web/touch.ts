// Whether the page shows buttons, and where. The style sheet reads the two classes that are set here.

/** The tap that brings up the buttons must reach the game before they move it. */
const AFTER_THE_TAP_MS = 100;

export function isTouchScreen(): boolean {
  return document.body.classList.contains("touch");
}

/** Some touch screens claim to have a mouse, so the first real touch counts too. */
export function watchForTouch(): void {
  const classes = document.body.classList;
  classes.toggle("touch", matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerup", (event) => {
    if (event.pointerType === "touch" && !isTouchScreen()) setTimeout(() => { classes.add("touch"); }, AFTER_THE_TAP_MS);
  });

  // A page that is taller than it is wide is upright. An on-screen keyboard changes only the height,
  // and must not turn the layout sideways.
  let width = 0;
  const orient = (): void => {
    const { clientWidth, clientHeight } = document.documentElement;
    const isUpright = clientHeight >= clientWidth;
    if (isUpright || clientWidth !== width) classes.toggle("sideways", !isUpright);
    width = clientWidth;
  };
  orient();
  addEventListener("resize", orient);
}

/** The play page with all its code inside, as the build writes it and the site serves it. */
export const ONE_FILE = "game.html";
export const PLAY_PAGE = "play.html";

/** Puts a link's board in that page. A link has no letter that means anything in HTML. */
export function withLink(page: string, link: string): string {
  return page.replace(/(<meta name="updown-board" content=")[^"]*/, (_, start) => start + link);
}

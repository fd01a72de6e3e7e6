const EXAMPLE = "as in: npm run site -- https://example.org/updown/";

// Office takes addresses of up to 2,048 characters, and a file's name follows this one.
const LONGEST = 2000;

/** The folder that the site will be served from, with its closing slash. */
export function parseSiteAddress(text: string): string {
  const refuse = (fix: string): Error => new Error(`${fix}, ${EXAMPLE}`);
  if (text.trim() === "") throw refuse("Give the address that the site will have");
  const url = /^\s*https:\/\/[^/]/i.test(text) ? URL.parse(text) : null;
  if (!url)
    throw refuse(`"${text}" is not an https:// address, and Excel loads no other. Give one`);
  if (url.username || url.password) throw refuse("Leave the user name and password out");
  if (/[?#]/.test(url.href)) throw refuse(`Leave out the ? or # in "${text}", and what follows it`);
  if (/\.(html?|xml)$/i.test(url.pathname)) throw refuse(`"${text}" is a file. Give its folder`);
  if (url.href.length > LONGEST) throw refuse(`Give an address of at most ${LONGEST} characters`);
  return url.href.replace(/\/*$/, "/");
}

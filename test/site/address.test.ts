import { expect, it } from "vitest";
import { parseSiteAddress } from "../../src/tools/site/address";

it.each([
  ["https://example.org", "https://example.org/"],
  ["https://example.org/maths/updown", "https://example.org/maths/updown/"],
  [" HTTPS://Example.org:443/UpDown// ", "https://example.org/UpDown/"],
  ["https://example.org:8443/year 3/v1.0", "https://example.org:8443/year%203/v1.0/"],
])("takes %j as %s", (typed, address) => {
  expect(parseSiteAddress(typed)).toBe(address);
});

it.each([
  ["", "Give the address"],
  ["example.org/updown", "not an https:// address"],
  ["http://example.org", "not an https:// address"],
  ["https:///updown", "not an https:// address"],
  ["https://exa mple.org", "not an https:// address"],
  ["https://me:secret@example.org", "user name and password"],
  ["https://example.org/?page=1", "Leave out the ? or #"],
  ["https://example.org/#", "Leave out the ? or #"],
  ["https://example.org/index.html", "Give its folder"],
  [`https://example.org/${"a".repeat(2000)}`, "at most 2000 characters"],
])("refuses address %#, and says how to fix it", (typed, fix) => {
  expect(() => parseSiteAddress(typed)).toThrow(fix);
  expect(() => parseSiteAddress(typed)).toThrow("npm run site -- https://");
});

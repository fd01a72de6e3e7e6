import { join } from "node:path";
import { buildIfStale } from "../launch/build.mjs";
import { messageOf } from "../launch/project.mjs";
import { parseSiteAddress } from "./address";
import { ROOT, writeSite } from "./site";

async function main([text = "", ...more]: string[]): Promise<void> {
  if (more.length > 0) throw new Error("Give one address, in quotes if it holds a space.");
  const address = parseSiteAddress(text);
  const folder = join(ROOT, "site");
  buildIfStale(ROOT);
  await writeSite(address, folder);
  console.log(`The site is in ${folder}\nPublish that folder at ${address}`);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 2;
});

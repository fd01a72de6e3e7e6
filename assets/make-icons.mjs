// Makes the icons from logo.svg: node assets/make-icons.mjs
import { fileURLToPath } from "node:url";
import sharp from "sharp";

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

for (const size of [16, 32, 64, 80, 128, 192, 512]) {
  await sharp(beside("logo.svg"), { density: 288 })
    .resize(size)
    .toFile(beside(`icon-${size}.png`));
}

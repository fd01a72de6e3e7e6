import { svgUrl, type Picture } from "../../../core/art/picture";
import { encodeImage, loadImage } from "../../../ui/controls/canvas";

/** Half of what Safari allows a canvas on an iPad. */
const MAX_PIXELS = 8_000_000;
/** In characters of base64. Excel on the web takes at most 5 MB in a batch. */
const MAX_LENGTH = 2_000_000;
/** Safari can call an SVG decoded before a photo inside it is. */
const PHOTO_WAIT_MS = 100;

/** A PNG, or a JPEG for a large board, as the bare base64 that Excel's addImage takes. */
export async function rasterise(picture: Picture, pixelsPerSquare: number): Promise<string> {
  const image = await loadImage(svgUrl(picture));
  if (picture.svg.includes("<image")) await new Promise((done) => setTimeout(done, PHOTO_WAIT_MS));
  const scale = Math.min(pixelsPerSquare, Math.sqrt(MAX_PIXELS / (picture.width * picture.height)));
  const { dataUrl } = encodeImage(image, {
    width: picture.width * scale,
    height: picture.height * scale,
    limit: MAX_LENGTH,
    mayFlatten: picture.opaque === true,
  });
  return dataUrl.slice(dataUrl.indexOf(",") + 1);
}

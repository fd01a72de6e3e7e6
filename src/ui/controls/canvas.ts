import type { Photo } from "../../core/art/photo";

export interface Encoding {
  /** The size to try first, in pixels. The image covers it, trimmed evenly if its shape differs. */
  readonly width: number;
  readonly height: number;
  /** The longest data URL that will do. */
  readonly limit: number;
  /** Whether it may lose its see-through parts to white, and so become a JPEG. */
  readonly mayFlatten: boolean;
}

const JPEG_QUALITY = 0.85;

/** Rejects if the browser cannot read the picture. */
export async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext(
    "2d",
  );
  if (!context) throw new Error("There is not enough memory to draw the picture.");
  return context;
}

/** An image within the limit: as a PNG if that fits, else as a JPEG, and else smaller. */
export function encodeImage(
  image: HTMLImageElement | HTMLCanvasElement,
  encoding: Encoding,
): Photo {
  const { limit, mayFlatten } = encoding;
  const width = Math.max(1, Math.round(encoding.width));
  const height = Math.max(1, Math.round(encoding.height));
  const context = newCanvas(width, height);
  const { canvas } = context;
  const scale = Math.max(width / image.width, height / image.height);
  const [across, down] = [image.width * scale, image.height * scale];
  context.imageSmoothingQuality = "high";
  context.drawImage(image, (width - across) / 2, (height - down) / 2, across, down);

  let dataUrl = canvas.toDataURL("image/png");
  if (dataUrl.length > limit && mayFlatten) {
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = "white";
    context.fillRect(0, 0, width, height);
    dataUrl = canvas.toDataURL("image/jpeg", JPEG_QUALITY);
  }
  // Safari keeps a canvas's memory until it is emptied.
  canvas.width = 0;
  if (dataUrl.length <= limit) return { dataUrl, width, height };
  const shrink = 0.95 * Math.sqrt(limit / dataUrl.length);
  return encodeImage(image, { ...encoding, width: width * shrink, height: height * shrink });
}

export interface ImageFacts {
  readonly format: "png" | "jpeg";
  /** In pixels. */
  readonly width: number;
  readonly height: number;
}

const PNG_START = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
const PNG_END = "IEND\xaeB`\x82";
const JPEG_FRAME_MARKERS = [0xc0, 0xc1, 0xc2];

export function imageFormat(base64: string): ImageFacts["format"] {
  return base64.startsWith("/9j/") ? "jpeg" : "png";
}

/** Null for anything but the plain base64 of a whole PNG or JPEG. */
export function imageFacts(base64: string): ImageFacts | null {
  if (base64.length % 4 !== 0 || !/^[A-Za-z0-9+/]+={0,2}$/.test(base64)) return null;
  const bytes = atob(base64);
  const word = (at: number): number => bytes.charCodeAt(at) * 256 + bytes.charCodeAt(at + 1);
  if (bytes.startsWith(PNG_START) && bytes.endsWith(PNG_END)) {
    return { format: "png", width: word(18), height: word(22) };
  }
  if (word(0) !== 0xffd8) return null;
  for (let at = 2; bytes[at] === "\xff"; at += 2 + word(at + 2)) {
    if (JPEG_FRAME_MARKERS.includes(bytes.charCodeAt(at + 1))) {
      return { format: "jpeg", width: word(at + 7), height: word(at + 5) };
    }
  }
  return null;
}

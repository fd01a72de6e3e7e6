import temml from "temml";

/** In ems and in points, so that no question can draw over the screen. */
const LARGEST: [number, number] = [4, 40];

/** TeX as MathML. Throws if it is not sound. */
export function drawTex(tex: string): Element {
  const drawn = document.createElement("span");
  temml.render(tex, drawn, { throwOnError: true, maxSize: LARGEST });
  drawn.querySelector("math")?.setAttribute("displaystyle", "true");
  for (const root of drawn.querySelectorAll("msqrt, mroot")) root.replaceWith(drawnRoot(root));
  return drawn;
}

/** With no font for mathematics, Chromium leaves the sign out, which changes the question. So CSS draws it. */
function drawnRoot(root: Element): Element {
  const make = (tag: string, ...children: Element[]): Element => {
    const element = document.createElementNS(root.namespaceURI, tag);
    element.append(...children);
    return element;
  };
  const parts = [...root.children];
  const index = root.localName === "mroot" ? parts.splice(1) : [];
  const room = make("mspace");
  room.setAttribute("width", "0.75em");
  const signed = make("mrow", room, ...parts);
  signed.setAttribute("class", "root");
  return index.length > 0 ? make("mrow", make("msup", make("mrow"), ...index), signed) : signed;
}

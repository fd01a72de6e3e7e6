import type { ProjectedChart } from "../../../ui/controls/charts/big-screen";
import type { Markup, SentChart } from "../to-screen";

function markupOf(node: Node): Markup {
  if (!(node instanceof Element)) return node.textContent ?? "";
  return {
    tag: node.localName,
    attributes: Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value])),
    children: [...node.childNodes].map(markupOf),
  };
}

/** Copies a chart as the pane has drawn it, now and whenever it changes. Gives the way to stop. */
export function mirror(
  { title, element }: ProjectedChart,
  show: (chart: SentChart) => void,
): () => void {
  const copy = (): void => show({ title, markup: markupOf(element) });
  const observer = new MutationObserver(copy);
  observer.observe(element, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  copy();
  return () => observer.disconnect();
}

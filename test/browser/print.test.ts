import { expect, it } from "vitest";
import { imageFacts } from "../../src/files/xlsx/image";
import { axeViolations, openPreview } from "../support/browser";

it("prints the board from the classroom, once for a double click", async () => {
  const preview = await openPreview({ locale: "en-US", paneWidth: 300 });
  try {
    const { pane } = preview;
    const button = (name) => pane.getByRole("button", { name });
    await button("Menu").click();
    await button("Classroom").click();
    await button("Print this board").click();
    await pane.getByLabel("Ink").selectOption("black");
    await button("Make the sheets to print").dblclick();
    await pane.getByText("“Print board” and “Print counters” are ready").waitFor();

    const names = await preview.host((host) => host.sheetNames);
    expect(names.filter((name) => /Print|draft/.test(name))).toEqual([
      "Print board",
      "Print counters",
    ]);
    const { print, shapes } = await preview.host((host) => host.activeSheet);
    expect(print).toMatchObject({ paperSize: "Letter", fitToPages: { wide: 1, tall: 1 } });
    expect(imageFacts(shapes[0].image).width / shapes[0].width).toBeGreaterThan(3);
    expect(await axeViolations(pane)).toEqual([]);
    expect(preview.errors).toEqual([]);
  } finally {
    await preview.close();
  }
});

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Shape } from "../../../files/xlsx/book";
import { imageFormat } from "../../../files/xlsx/image";
import { POINTS_PER_PIXEL } from "../../../files/xlsx/lines";
import { FLEX, fontCss, px } from "./Cells";
import { ChartView } from "./ChartView";
import type { PageState, StateProps } from "./page-state";

const SMALL_AREA = 100 * 100;

export function Drawings({ state }: StateProps): JSX.Element {
  void state.tick.value;
  const { sheet, host } = state;
  const charts = useMemo(
    () => sheet.charts.map((chart) => <ChartView key={chart.id} chart={chart} book={host.book} />),
    [state.gridRevision.value],
  );
  return (
    <div class="drawings">
      {charts}
      {sheet.shapes.map((shape) => drawShape(state, shape))}
    </div>
  );
}

function drawShape(state: PageState, shape: Shape): JSX.Element {
  const isSelected = shape.id === state.selectedShapeId.value;
  const { left, top, width, height } = { ...shape, ...(isSelected && state.dragged.value) };
  return (
    <div
      key={shape.id}
      class={isSelected ? "shape selected" : "shape"}
      data-shape={shape.name}
      hidden={!shape.visible}
      style={{
        width: px(width),
        height: px(height),
        transform: `translate(${px(left)}, ${px(top)}) rotate(${shape.rotation}deg)`,
        // On a layer of its own, a piece moves without the board being painted again.
        willChange: width * height < SMALL_AREA ? "transform" : undefined,
      }}
      onPointerDown={(event) => grab(state, shape, event)}
      onMouseDown={(event) => event.preventDefault()}
    >
      {shape.image ? <Picture image={shape.image} alt={altText(shape)} /> : drawTextBox(shape)}
      {isSelected && <div class="handle" />}
    </div>
  );
}

function altText({ altTextTitle, altTextDescription }: Shape): string {
  return [altTextTitle, altTextDescription].filter(Boolean).join(". ");
}

function Picture({ image, alt }: { image: string; alt: string }): JSX.Element {
  const url = useMemo(() => `data:image/${imageFormat(image)};base64,${image}`, [image]);
  return <img src={url} alt={alt} draggable={false} />;
}

function cornerOf({ geometry, width, height }: Shape): string | undefined {
  if (geometry === "Ellipse") return "50%";
  return geometry === "RoundRectangle" ? px(Math.min(width, height) / 6) : undefined;
}

function drawTextBox(shape: Shape): JSX.Element {
  const { fill, fillTransparency, topMargin, rightMargin, bottomMargin, leftMargin } = shape;
  return (
    <div
      class="text-box"
      title={altText(shape)}
      dir={shape.readingOrder === "RightToLeft" ? "rtl" : "ltr"}
      style={{
        ...fontCss(shape),
        background: fill && `color-mix(in srgb, ${fill}, transparent ${fillTransparency * 100}%)`,
        border: shape.lineVisible ? `${px(shape.lineWeight)} solid ${shape.lineColor}` : undefined,
        borderRadius: cornerOf(shape),
        padding: [topMargin, rightMargin, bottomMargin, leftMargin].map(px).join(" "),
        textAlign: shape.horizontalAlignment.toLowerCase(),
        justifyContent: FLEX[shape.verticalAlignment],
      }}
    >
      {shape.text}
    </div>
  );
}

/** Selects a shape, and drags it, or resizes it by its handle, until the pointer is let go. */
function grab(state: PageState, shape: Shape, start: PointerEvent): void {
  state.act((user, sheet) => user.selectShape(sheet, shape.id));
  state.focus();
  state.selectedShapeId.value = shape.id;
  const isResizing = (start.target as Element).classList.contains("handle");
  const { left, top, width, height } = shape;
  const follow = ({ clientX, clientY }: PointerEvent): void => {
    const across = (clientX - start.clientX) * POINTS_PER_PIXEL;
    const down = (clientY - start.clientY) * POINTS_PER_PIXEL;
    state.dragged.value = isResizing
      ? { width: Math.max(1, width + across), height: Math.max(1, height + down) }
      : { left: Math.max(0, left + across), top: Math.max(0, top + down) };
  };
  const element = start.currentTarget as HTMLElement;
  element.setPointerCapture(start.pointerId);
  element.onpointermove = follow;
  element.onlostpointercapture = () => {
    const box = state.dragged.value;
    element.onpointermove = state.dragged.value = null;
    if (box) state.act((user, sheet) => user.moveShape(sheet, shape.id, box));
  };
}

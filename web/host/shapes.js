// Draws the game's SVG shapes on a canvas. An <img> could too, but not within the same frame.

// In a document of its own, where nothing is shown, fetched or run.
const svg = document.implementation
  .createHTMLDocument()
  .createElementNS("http://www.w3.org/2000/svg", "svg");

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
export function newContext(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * @param {string} shapes
 * @param {[left: number, top: number, width: number, height: number]} view
 * @param {[width: number, height: number]} size
 */
export function render(shapes, [left, top, wide, high], [width, height]) {
  const context = newContext(width, height);
  context.scale(width / wide, height / high);
  context.translate(-left, -top);
  context.miterLimit = 4;
  svg.innerHTML = shapes;
  draw(context, svg, { fill: "#000", stroke: "none" });
  return context.canvas;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Element} element
 * @param {Record<string, string>} inherited
 */
function draw(context, element, inherited) {
  if (!(element instanceof SVGGraphicsElement)) return;
  /** @type {Record<string, string>} */
  const own = {};
  for (const name of element.getAttributeNames()) own[name] = element.getAttribute(name) ?? "";
  const style = { ...inherited, ...own };
  context.save();
  const transform = own.transform && element.transform.baseVal.consolidate();
  if (transform) {
    const { a, b, c, d, e, f } = transform.matrix;
    context.transform(a, b, c, d, e, f);
  }
  context.globalAlpha *= Number(own.opacity ?? 1);
  const path = outline(element.localName, own);
  if (path) paint(context, path, style);
  for (const child of element.children) draw(context, child, style);
  context.restore();
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function outline(tag, attributes) {
  /** @param {string} name */
  const n = (name) => Number(attributes[name] ?? 0);
  if (tag === "path") return new Path2D(attributes.d);
  if (tag === "polygon") return new Path2D(`M${attributes.points}z`);
  if (tag === "polyline") return new Path2D(`M${attributes.points}`);
  if (tag === "line") return new Path2D(`M${n("x1")} ${n("y1")}L${n("x2")} ${n("y2")}`);
  const path = new Path2D();
  if (tag === "rect") {
    path.roundRect(n("x"), n("y"), n("width"), n("height"), Math.abs(n("rx")));
  } else if (tag === "circle" || tag === "ellipse") {
    const [across, down] = [Math.abs(n("r") || n("rx")), Math.abs(n("r") || n("ry"))];
    path.ellipse(n("cx"), n("cy"), across, down, 0, 0, 2 * Math.PI);
    path.closePath();
  } else return null;
  return path;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Path2D} path
 * @param {Record<string, string>} style
 */
function paint(context, path, style) {
  if (style.fill && style.fill !== "none") {
    context.fillStyle = style.fill;
    context.fill(path, style["fill-rule"] === "evenodd" ? "evenodd" : "nonzero");
  }
  const width = Number(style["stroke-width"] ?? 1);
  if (style.stroke && style.stroke !== "none" && width > 0) {
    context.strokeStyle = style.stroke;
    context.lineWidth = width;
    context.lineCap = /** @type {CanvasLineCap} */ (style["stroke-linecap"] ?? "butt");
    context.lineJoin = /** @type {CanvasLineJoin} */ (style["stroke-linejoin"] ?? "miter");
    context.setLineDash(style["stroke-dasharray"]?.split(/[ ,]+/).map(Number) ?? []);
    context.stroke(path);
  }
}

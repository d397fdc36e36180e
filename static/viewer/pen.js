// A canvas draws many short paths far quicker than one long one, so a pen puts down what it has now and then.

const SHAPES_TO_A_PATH = 256;

export class Pen {
  #path = new Path2D();
  #shapes = 0;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {{fill?: string, stroke?: string, width?: number, blend?: GlobalCompositeOperation}} style
   */
  constructor(context, style) {
    this.context = context;
    this.style = style;
  }

  /** The path to add one more shape to. */
  next() {
    if (++this.#shapes > SHAPES_TO_A_PATH) this.lift();
    return this.#path;
  }

  /** @type {(x0: number, y0: number, x1: number, y1: number) => void} */
  line(x0, y0, x1, y1) {
    const path = this.next();
    path.moveTo(x0, y0);
    path.lineTo(x1, y1);
  }

  /** @type {(x: number, y: number, radius: number) => Pen} */
  disc(x, y, radius) {
    const path = this.next();
    path.moveTo(x + radius, y);
    path.arc(x, y, radius, 0, 2 * Math.PI);
    return this;
  }

  /** Draw all that has been added. */
  lift() {
    const { context, style } = this;
    context.globalCompositeOperation = style.blend ?? "source-over";
    if (style.fill) {
      context.fillStyle = style.fill;
      context.fill(this.#path);
    }
    if (style.stroke) {
      Object.assign(context, { strokeStyle: style.stroke, lineWidth: style.width });
      Object.assign(context, { lineCap: "round", lineJoin: "round" });
      context.stroke(this.#path);
    }
    context.globalCompositeOperation = "source-over";
    this.#path = new Path2D();
    this.#shapes = 0;
  }
}

import { pointer, select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { Point } from "./geometry.js";

const SCALES: [number, number] = [0.15, 2];

/** Below this, names are too small to read, and are not drawn. */
const READABLE = 0.55;

/** A chart opens whole if it can at this size. */
const COMFORTABLE = 0.7;

const MARGIN = 16;
const SHAKY_CLICK = 5;

/** Pans and zooms the planes of a chart together. It outlives their redraws. */
export class Viewport {
  #frame: HTMLElement | null = null;
  #transform = zoomIdentity;
  /** Until the user moves it, the view follows the size of the window. */
  #isMoved = false;
  readonly #resizing = new ResizeObserver(() => this.#isMoved || this.reset());
  readonly #zoom = zoom<HTMLElement, unknown>()
    .scaleExtent(SCALES)
    .clickDistance(SHAKY_CLICK)
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      this.#transform = transform;
      this.#isMoved ||= Boolean(sourceEvent);
      this.#draw();
    });

  /** `home` gives the plane's size, and the point to open on. */
  constructor(private readonly home: () => { width: number; height: number; focus: Point }) {}

  #draw(): void {
    const { x, y, k } = this.#transform;
    for (const plane of this.#frame?.parentElement?.querySelectorAll<HTMLElement>(".st-plane") ?? [])
      plane.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
    this.#frame?.classList.toggle("st-distant", k < READABLE);
  }

  /** Call it after each redraw, and with null when the window closes. */
  attach(frame: HTMLElement | null): void {
    const { width, height } = this.home();
    this.#zoom.translateExtent([
      [-width / 2, -height / 2],
      [width * 1.5, height * 1.5],
    ]);
    if (frame === this.#frame) return this.#draw();
    this.#frame = frame;
    this.#resizing.disconnect();
    this.#isMoved &&= frame !== null;
    if (!frame) return;
    this.#zoom(select(frame));
    this.#zoom.transform(select(frame).on("dblclick.zoom", null), this.#transform);
    this.#resizing.observe(frame);
  }

  reset(): void {
    const frame = this.#frame;
    if (!frame?.clientWidth) return;
    const { width, height, focus } = this.home();
    const whole = Math.min((frame.clientWidth - MARGIN) / width, (frame.clientHeight - MARGIN) / height, 1.25);
    const { x, y } = whole >= COMFORTABLE ? { x: width / 2, y: height / 2 } : focus;
    this.#zoom.scaleTo(select(frame), whole >= COMFORTABLE ? whole : 1);
    this.#zoom.translateTo(select(frame), x, y);
  }

  zoomBy(factor: number): void {
    this.#isMoved = true;
    if (this.#frame) this.#zoom.scaleBy(select(this.#frame), factor);
  }

  /** Pans only if the point is out of sight. */
  reveal({ x, y }: Point): void {
    const frame = this.#frame;
    if (!frame) return;
    const [left, top] = this.#transform.apply([x, y]);
    const isInside = (value: number, length: number) => value > MARGIN * 2 && value < length - MARGIN * 2;
    if (!isInside(left, frame.clientWidth) || !isInside(top, frame.clientHeight))
      this.#zoom.translateTo(select(frame), x, y);
  }

  focus(): void {
    this.#frame?.focus({ preventScroll: true });
  }

  pointOf(event: MouseEvent): Point {
    const [x, y] = this.#transform.invert(pointer(event, this.#frame));
    return { x, y };
  }
}

type Point = [x: number, y: number];

/** As in maze/web/opening.py. */
interface Opened {
  maze?: MazeReply;
  trace?: { points: Point[]; ends: Point[]; lineWidth: number; note: string };
  problem?: string;
  code?: string;
  wallsMissed?: boolean;
  needsPixels?: true;
  outline?: { text: string; scale: number };
  text?: string;
  size?: Point;
  colours?: string[];
  rings?: Point[];
}

interface Requests {
  open_file(given: { data: Uint8Array; hints: Texts }): Opened;
  open_pixels(given: { data: Uint8Array; width: number; hints: Texts }): Opened;
}

/** A file that is shown beside its reading, or in place of one, and what the visitor has said about it. */
type Original = Opened & { file: Blob; hints: Texts; image?: ImageBitmap | HTMLImageElement };

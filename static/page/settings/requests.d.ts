interface Requests {
  mask_by_picture(given: {
    settings: Texts;
    changed: string[];
    data: Uint8Array;
    width: number;
    threshold: number;
    invert: boolean;
  }): MazeReply;
  mask_by_text(given: {
    settings: Texts;
    changed: string[];
    data: Uint8Array;
    width: number;
    guides: number[][];
    em: number;
    invert: boolean;
  }): MazeReply;
  mask_by_cells(given: { settings: Texts; grid: Texts; data: Uint8Array }): MazeReply;
  refit_mask(given: { settings: Texts; changed: string[]; original: Texts }): MazeReply;
  refit_cells(given: { data: Uint8Array; before: Texts; after: Texts }): { cells: Uint8Array };
}

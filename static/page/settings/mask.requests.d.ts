interface Requests {
  mask_by_picture(given: {
    settings: Texts;
    changed: string[];
    data: Uint8Array;
    width: number;
    threshold: number;
    invert: boolean;
    sets_cols: boolean;
  }): MazeReply;
  mask_by_cells(given: { settings: Texts; data: Uint8Array }): MazeReply;
}

interface Requests {
  open_file(given: { data: Uint8Array; wall: string }): MazeReply | { needsPixels: true };
  open_pixels(given: { data: Uint8Array; width: number; wall: string }): MazeReply;
}

type FileReply = { name: string; data: Uint8Array<ArrayBuffer> };
/** `picture` is SVG. A file has that or its first lines as `text`, or neither if it is too large. */
type PreviewReply = { name: string; about: string; warning: string; picture: string; text: string };

interface Requests {
  gift(given: { text: string; outline: string; data: Uint8Array; width: number }): MazeReply;
  export(given: { link: string; format: string; options: Texts }): FileReply;
  preview(given: { link: string; format: string; options: Texts }): PreviewReply;
  snippet(given: { link: string; base: string; options: Texts }): { snippet: string };
  // With a link these make worksheets like its maze, and with "" a book.
  print_page(given: { link: string; options: Texts; index: number }): {
    svg: string;
    pages: number;
    progress: number;
    advice: string[];
  };
  outline_of_picture(given: { data: Uint8Array; width: number }): Texts;
  print_file(given: { link: string; options: Texts; format: string }): FileReply;
}

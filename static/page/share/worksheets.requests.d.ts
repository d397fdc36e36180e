// With a link these make worksheets like its maze, and with "" a book.
interface Requests {
  print_page(given: { link: string; options: Texts; index: number }): {
    svg: string;
    pages: number;
    progress: number;
  };
  print_file(given: { link: string; options: Texts; format: string }): FileReply;
}

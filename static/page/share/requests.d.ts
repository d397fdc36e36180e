type FileReply = { name: string; data: Uint8Array<ArrayBuffer> };

interface Requests {
  export(given: { link: string; format: string; options: Texts }): FileReply;
  worksheets(given: { link: string; options: Texts }): FileReply;
  snippet(given: { link: string; base: string; options: Texts }): { snippet: string };
}

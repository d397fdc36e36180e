type FileReply = { name: string; data: Uint8Array<ArrayBuffer> };

interface Requests {
  export(given: { link: string; format: string; options: Texts }): FileReply;
}

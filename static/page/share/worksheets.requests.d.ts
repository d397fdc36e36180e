interface Requests {
  worksheets(given: { link: string; options: Texts }): FileReply;
}

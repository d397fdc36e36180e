interface Requests {
  snippet(given: { link: string; base: string; options: Texts }): { snippet: string };
}

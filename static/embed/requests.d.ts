interface Requests {
  embedded(given: { link: string }): { packed: string };
  embedded_daily(given: { date: string }): { packed: string };
}

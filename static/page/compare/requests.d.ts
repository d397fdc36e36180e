interface Requests {
  compare(given: { settings: Texts }): {
    sides: { scene: MazeReply["scene"]; headline: string; remark: string }[];
    verdict: string;
  };
}

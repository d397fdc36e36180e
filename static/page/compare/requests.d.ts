interface Requests {
  compare(given: { link: string; settings: Texts; algorithm: string }): {
    sides: { scene: MazeReply["scene"]; headline: string; remark: string }[];
    verdict: string;
  };
}

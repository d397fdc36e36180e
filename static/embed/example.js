/** @param {{moves: number, seconds: number}} result */
function tell({ moves, seconds }) {
  document.getElementById("result")?.replaceChildren(`Solved in ${moves} moves and ${seconds} seconds.`);
}

// The element fires an event, and the iframe posts a message.
addEventListener("maze:solved", ({ detail }) => tell(detail));
addEventListener("message", ({ source, data }) => {
  if (source === document.querySelector("iframe")?.contentWindow && data?.type === "maze:solved") tell(data);
});

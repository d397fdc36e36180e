// The baseline: a tight backtracker on typed arrays, with an xorshift for its random numbers.
globalThis.backtracker = (side) => {
  const width = side + 2;
  const rooms = new Uint8Array(width * width).fill(255);
  for (let row = 1; row <= side; row++) rooms.fill(0, row * width + 1, row * width + 1 + side);
  const [stack, steps, options] = [new Int32Array(side * side), [-width, 1, width, -1], new Uint8Array(4)];
  let [top, random] = [0, 2463534242];
  stack[0] = width + 1;
  rooms[stack[0]] = 16;
  while (top >= 0) {
    const here = stack[top];
    let count = 0;
    for (let way = 0; way < 4; way++) if (!rooms[here + steps[way]]) options[count++] = way;
    if (!count) {
      top--;
      continue;
    }
    random ^= random << 13;
    random ^= random >>> 17;
    random ^= random << 5;
    const way = options[(random >>> 0) % count];
    rooms[here] |= 1 << way;
    rooms[here + steps[way]] = 1 << (way ^ 2);
    stack[++top] = here + steps[way];
  }
  return rooms;
};

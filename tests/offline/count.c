// The exact count, apart from the product's: the least waste of a perfect block maze on a grid of squares.
//
// Each line of input is "rows cols most_waste most_states seed picture". The picture has a sign for each cell: '.' must be
// open, '#' must be a block, '?' is free, and 'o' and 'x' are free but had better be open and a block.
// 'W' is a block that stands for the outside: two of those side by side waste nothing.
// Each line of output is "waste picture", "none" or, past a million states at most, "unknown".
// docs/density.md defines waste.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WASTE = 1 << 20, CHANGE = 64, NEW_PART = 15, MOST_CELLS = 1 << 14, SLOTS = 1 << 22 };

typedef unsigned __int128 Row;  // 4 bits a column: 0 for a block, else the part that the cell belongs to
typedef struct { Row row; int cost; } State;

static State before[SLOTS / 2], after[SLOTS / 2];
static char picture[MOST_CELLS];
static int slots[SLOTS], *came_from[MOST_CELLS], count, mask, rows, cols;

static int part_at(Row row, int col) { return (row >> 4 * col) & 15; }

// The row with one cell replaced and two parts joined, its parts numbered from the left.
static Row replaced(Row row, int col, int part, int joined) {
  int names[16] = {0}, used = 0;
  Row result = 0;
  for (int at = 0; at < cols; at++) {
    int old = at == col ? part : part_at(row, at);
    if (!old) continue;
    if (old == joined) old = part;
    if (!names[old]) names[old] = ++used;
    result |= (Row)names[old] << 4 * at;
  }
  return result;
}

static void keep(Row row, int cost, int *origins, int origin) {
  uint64_t slot = ((uint64_t)row * 0x9E3779B97F4A7C15 + (uint64_t)(row >> 64) * 0xC2B2AE3D27D4EB4F) >> 40;
  while (slots[slot &= mask] && after[slots[slot] - 1].row != row) slot++;
  if (!slots[slot]) slots[slot] = ++count;
  else if (after[slots[slot] - 1].cost <= cost) return;
  after[slots[slot] - 1] = (State){row, cost};
  origins[slots[slot] - 1] = origin;
}

static void advance(int cell, int most_waste) {
  char sign = picture[cell];
  int row = cell / cols, col = cell % cols, states = count, change = CHANGE + rand() % CHANGE;
  int sides = (row == 0) + (row == rows - 1) + (col == 0) + (col == cols - 1);
  int minds_up = row && (sign != 'W' || picture[cell - cols] != 'W');
  int minds_left = col && (sign != 'W' || picture[cell - 1] != 'W');
  memcpy(before, after, states * sizeof(State));
  for (mask = 15; mask < 4 * states - 1;) mask = 2 * mask + 1;
  memset(slots, 0, (mask + 1) * sizeof(int));
  int *origins = came_from[cell] = realloc(came_from[cell], (2 * states + 1) * sizeof(int));
  count = 0;
  for (int index = 0; index < states; index++) {
    State state = before[index];
    int up = part_at(state.row, col), left = col ? part_at(state.row, col - 1) : 0;
    if (sign != '#' && sign != 'W' && !(up && up == left)) {
      Row next = replaced(state.row, col, up ? up : left ? left : NEW_PART, left);
      keep(next, state.cost + change * (sign == 'x'), origins, 2 * index);
    }
    int cost = state.cost + WASTE * (sides + (minds_up && !up) + (minds_left && !left)) + change * (sign == 'o');
    if (sign == '.' || cost / WASTE > most_waste) continue;
    int goes_on = !up;
    for (int at = 0; at < cols && !goes_on; at++) goes_on = at != col && part_at(state.row, at) == up;
    if (goes_on) keep(replaced(state.row, col, 0, 0), cost, origins, 2 * index + 1);
  }
}

int main(void) {
  int most_waste, most_states, seed;
  while (scanf("%d %d %d %d %d %16383s", &rows, &cols, &most_waste, &most_states, &seed, picture) == 6) {
    srand(seed);
    after[0] = (State){0, 0};
    count = 1;
    for (int cell = 0; cell < rows * cols && count <= most_states; cell++) advance(cell, most_waste);
    if (count > most_states) {
      puts("unknown");
      fflush(stdout);
      continue;
    }
    int best = -1;
    for (int index = 0; index < count; index++) {
      int parts = 0;
      for (int col = 0; col < cols; col++) parts |= part_at(after[index].row, col);
      if (parts == 1 && (best < 0 || after[index].cost < after[best].cost)) best = index;
    }
    if (best < 0) puts("none");
    else {
      int waste = after[best].cost / WASTE;
      for (int cell = rows * cols; cell--; best = came_from[cell][best] / 2)
        picture[cell] = ".#"[came_from[cell][best] % 2];
      printf("%d %s\n", waste, picture);
    }
    fflush(stdout);
  }
}

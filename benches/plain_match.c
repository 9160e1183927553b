/* Baseline: match-3 on a plain array, as a competent programmer first writes it.
   One move = list legal swaps, pick one, cascade with refill. 9x9, 6 colors.
   It picks at random, or with a second argument greedily: the swap that matches most tiles.
   Prints moves per second and the mean tiles cleared per move. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
enum { N = 9, COLORS = 6, GAME = 30 };
static unsigned char b[N][N];
static uint64_t state = 88172645463325252ull;
static unsigned below(unsigned n) {
  state ^= state << 13, state ^= state >> 7, state ^= state << 17;
  return (state >> 32) * n >> 32;
}
/* The tiles of the runs through one cell; or, without `counts`, whether there are any. */
static inline int in_run(int r, int c, int counts) {
  int v = b[r][c], h = 1, w = 1;
  for (int i = c - 1; i >= 0 && b[r][i] == v; i--) h++;
  for (int i = c + 1; i < N && b[r][i] == v; i++) h++;
  for (int i = r - 1; i >= 0 && b[i][c] == v; i--) w++;
  for (int i = r + 1; i < N && b[i][c] == v; i++) w++;
  if (!counts) return h > 2 || w > 2;
  return h > 2 && w > 2 ? h + w - 1 : h > 2 ? h : w > 2 ? w : 0;
}
static void swap(int r, int c, int down) {
  unsigned char t = b[r][c];
  b[r][c] = b[r + down][c + !down], b[r + down][c + !down] = t;
}
static int moves(int *out) {
  int n = 0;
  for (int r = 0; r < N; r++) for (int c = 0; c < N; c++) for (int d = 0; d < 2; d++) {
    if (r + d >= N || c + !d >= N) continue;
    swap(r, c, d);
    if (in_run(r, c, 0) || in_run(r + d, c + !d, 0)) out[n++] = (r * N + c) * 2 + d;
    swap(r, c, d);
  }
  return n;
}
static int greediest(const int *list, int n) {
  int best = 0, most = 0;
  for (int i = 0, start = below(n); i < n; i++) {
    int pick = list[(start + i) % n], r = pick / 2 / N, c = pick / 2 % N, d = pick & 1;
    swap(r, c, d);
    int tiles = in_run(r, c, 1) + in_run(r + d, c + !d, 1);
    swap(r, c, d);
    if (tiles > most) best = pick, most = tiles;
  }
  return best;
}
static int cascade(void) {
  for (int total = 0;;) {
    unsigned char hit[N][N] = {0};
    int n = 0;
    for (int r = 0; r < N; r++) for (int c = 0; c < N; c++) {
      if (c + 2 < N && b[r][c] == b[r][c + 1] && b[r][c] == b[r][c + 2]) n = hit[r][c] = hit[r][c + 1] = hit[r][c + 2] = 1;
      if (r + 2 < N && b[r][c] == b[r + 1][c] && b[r][c] == b[r + 2][c]) n = hit[r][c] = hit[r + 1][c] = hit[r + 2][c] = 1;
    }
    if (!n) return total;
    for (int c = 0; c < N; c++) {
      int to = N - 1;
      for (int r = N - 1; r >= 0; r--) if (!hit[r][c]) b[to--][c] = b[r][c];
      for (; to >= 0; total++) b[to--][c] = 1 + below(COLORS);
    }
  }
}
static void deal(void) {
  memset(b, 0, sizeof b);
  for (int r = 0; r < N; r++) for (int c = 0; c < N; c++)
    do b[r][c] = 1 + below(COLORS); while (in_run(r, c, 0));
}
int main(int argc, char **argv) {
  long games = argc > 1 ? atol(argv[1]) : 10000, made = 0, cleared = 0;
  int list[2 * N * N];
  clock_t start = clock();
  for (long g = 0; g < games; g++) {
    deal();
    for (int m = 0; m < GAME; m++, made++) {
      int n;
      while (!(n = moves(list))) deal();
      int pick = argc > 2 ? greediest(list, n) : list[below(n)];
      swap(pick / 2 / N, pick / 2 % N, pick & 1);
      cleared += cascade();
    }
  }
  printf("%.0f %.4f\n", made / ((double)(clock() - start) / CLOCKS_PER_SEC), (double)cleared / made);
}

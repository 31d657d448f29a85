// The whole input by one fread, and numbers and rows straight out of that buffer. Clean input only.
#include <cstdio>
#include <cstdlib>
#include <cstring>

static char input[12000000];
static char* cursor = input;

static void read_input() {
  if (fread(input, 1, sizeof input - 1, stdin) == 0) exit(1);
}

// It is never negative.
static inline int read_number() {
  while (*cursor && *cursor < '0') cursor++;
  int number = 0;
  while (*cursor >= '0') number = number * 10 + *cursor++ - '0';
  return number;
}

static inline char* read_row(int cols) {
  while (*cursor && *cursor <= ' ') cursor++;
  char* row = cursor;
  cursor += cols;
  return row;
}

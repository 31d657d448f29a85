// The peer of toll.rs, or with -DROOK of rook.rs: Dijkstra's search with a binary heap.
#include <cstdint>
#include <functional>
#include <queue>
#include <vector>

#include "../peers/input.h"

#ifdef ROOK
constexpr bool kSlides = true;
#else
constexpr bool kSlides = false;
#endif

// An entry of the heap is a cost, and below it a cell in so many bits.
constexpr int kCellBits = 22;
// No offer can beat this, so the border needs no test of its own. Real costs are kept 1 too high.
constexpr uint64_t kBorder = 0;

int main() {
  read_input();
  const int rows = read_number();
  const int cols = read_number();
  const int stride = cols + 1;
  std::vector<int> height((rows + 2) * stride);
  std::vector<uint64_t> best(height.size(), kBorder);
  for (int first = stride; first <= rows * stride; first += stride) {
    for (int cell = first; cell < first + cols; cell++) {
      height[cell] = read_number();
      best[cell] = UINT64_MAX;
    }
  }

  std::priority_queue<uint64_t, std::vector<uint64_t>, std::greater<uint64_t>> heap;
  const int top_left = stride;
  best[top_left] = 1;
  heap.push(best[top_left] << kCellBits | top_left);
  unsigned long long total = 0;
  while (!heap.empty()) {
    const uint64_t cost = heap.top() >> kCellBits;
    const int from = heap.top() % (1 << kCellBits);
    heap.pop();
    if (cost > best[from]) continue;
    total += cost - 1;
    for (int step : {1, stride, -1, -stride}) {
      const auto offer = [&](int to) {
        const uint64_t sum = cost + 1 + abs(height[to] - height[from]);
        if (sum < best[to]) {
          best[to] = sum;
          heap.push(sum << kCellBits | to);
        }
      };
      if (kSlides) {
        for (int to = from + step; best[to] != kBorder; to += step) offer(to);
      } else {
        offer(from + step);
      }
    }
  }
  printf("%llu\n", total);
}

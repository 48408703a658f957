// What the classic 9x9 search is asked, and where it answers. No instruction set shows here.
#pragma once

#include <cstddef>
#include <cstdint>

namespace gridfold::classic {

constexpr int kCells = 81;
constexpr int kDigits = 9;

// After this many guesses in a row without a solution, a puzzle is left undecided. The hardest
// proper puzzles need a few thousand; some sparse grids with no solution would need billions.
constexpr uint32_t kPatience = 30'000;
constexpr uint64_t kUndecided = uint64_t{1} << 63;  // a flag on a count

struct Job {
  size_t puzzles;
  const uint8_t* givens;  // 81 digits a puzzle, 0 for a blank; or null, and then...
  const uint16_t* masks;  // ...81 masks of candidates a puzzle
  uint64_t limit;
  uint8_t* solutions;  // 81 digits a puzzle: the first solution, or zeros
  uint64_t* counts;
  // Asked every few milliseconds; on false the open puzzles are left undecided. It may throw.
  bool (*keep_going)(void* context);
  void* context;
};

namespace baseline {
void search(const Job& job);
}
namespace avx2 {
void search(const Job& job);
}
namespace avx512 {
void search(const Job& job);
}

}  // namespace gridfold::classic

// A node of the search tree: where each digit may still go, as 27 words of 27 bits.
//
//   places[digit][band], bit by bit:     0  1  2 |  3  4  5 |  6  7  8
//   (a band is three rows)               9 10 11 | 12 13 14 | 15 16 17
//                                       18 19 20 | 21 22 23 | 24 25 26
#pragma once

#include "job.hpp"

namespace gridfold::classic::GRIDFOLD_ISA {

constexpr int kBands = 3;
constexpr int kBandCells = 27;
constexpr uint32_t kWholeBand = (1u << kBandCells) - 1;
constexpr uint32_t kFirstRow = 0777;
constexpr uint32_t kFirstColumn = 0001001001;
constexpr uint32_t kFirstBox = 0007007007;

inline uint32_t row_of(int bit) { return kFirstRow << bit / 9 * 9; }
inline uint32_t box_of(int bit) { return kFirstBox << bit % 9 / 3 * 3; }

#define GRIDFOLD_INLINE inline __attribute__((always_inline))
#define GRIDFOLD_UNROLL _Pragma("GCC unroll 32")

struct Node {
  uint32_t places[kDigits][kBands];

  // Code that also works on a node inside a Block takes such a function, as `Words`.
  auto words() {
    return [this](int digit, int band) -> uint32_t& { return places[digit][band]; };
  }
};

}  // namespace gridfold::classic::GRIDFOLD_ISA

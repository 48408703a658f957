// Where to branch: on the two-candidate cell with the highest score, the first such on a tie.
//
//   score = open cells of its row + of its column + 2 * of its box + 4 * filled cells of its triads
//
// That favours cells whose many open peers are not already tied to each other. Of the weights
// tried, these need the fewest guesses: a third fewer than counting each house alike.
// Both searches follow this rule, so they walk the same tree and meet the same solution first.
// guess_sliced.hpp applies it to all lanes at once.
#pragma once

#include "node.hpp"

namespace gridfold::classic::GRIDFOLD_ISA {

// A cell's address is 32 * band + bit.
inline int cell_to_guess(const Node& node) {
  uint32_t open[kBands], pairs[kBands], triples[kBands];
  for (int band = 0; band < kBands; ++band) {
    uint32_t one = 0, two = 0, three = 0, four = 0;
    for (const auto& places : node.places) {
      four |= three & places[band];
      three |= two & places[band];
      two |= one & places[band];
      one |= places[band];
    }
    open[band] = two, pairs[band] = two & ~three, triples[band] = three & ~four;
  }
  auto any = [](const uint32_t* cells) { return cells[0] | cells[1] | cells[2]; };
  const uint32_t* narrowest = any(pairs) ? pairs : any(triples) ? triples : open;

  const uint64_t upper_bands = open[0] | uint64_t{open[1]} << kBandCells;
  constexpr uint64_t upper_column = kFirstColumn | uint64_t{kFirstColumn} << kBandCells;
  int best = 0;  // the score, above the address turned round so that the first wins a tie
  for (int band = 0; band < kBands; ++band)
    for (uint32_t rest = narrowest[band]; rest; rest &= rest - 1) {
      const int bit = __builtin_ctz(rest), column = bit % 9;
      const uint32_t triads = box_of(bit) & (row_of(bit) | kFirstColumn << column);
      const int score = __builtin_popcount(open[band] & row_of(bit)) +
                        __builtin_popcountll(upper_bands & upper_column << column) +
                        __builtin_popcount(open[2] & kFirstColumn << column) +
                        2 * __builtin_popcount(open[band] & box_of(bit)) +
                        4 * __builtin_popcount(~open[band] & triads);
      const int ranked = score << 7 | (127 - 32 * band - bit);
      if (ranked > best) best = ranked;
    }
  return 127 - (best & 127);
}

// Makes two copies of a node into its children: `left` takes the cell's lowest candidate, and
// `right` loses it.
template <class Words>
GRIDFOLD_INLINE void guess(int address, Words left, Node& right) {
  const int band = address / 32;
  const uint32_t cell = 1u << address % 32;
  uint32_t candidates = 0;
  GRIDFOLD_UNROLL
  for (int d = kDigits - 1; d >= 0; --d) {
    const uint32_t places = left(d, band);
    candidates = 2 * candidates + (places >> address % 32 & 1);
    left(d, band) = places & ~cell;
  }
  const int lowest = __builtin_ctz(candidates);
  right.places[lowest][band] = left(lowest, band);
  left(lowest, band) |= cell;
}

}  // namespace gridfold::classic::GRIDFOLD_ISA

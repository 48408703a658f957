// Many nodes side by side, one in each bit of a vector: its *lane*.
//
// A Block is 27 groups of 32 vectors, a group for each word of a Node, in one of two views.
// Transposing each group's 32x32 bit matrices turns either view into the other, in place.
//
//   sliced, for sweeping:    group[cell]          bit 32 * e + j   may lane (e, j) have it there?
//   by node, for the rest:   group[j], element e  bit cell         the same fact
#pragma once

#include <cstring>

#include "node.hpp"

namespace gridfold::classic::GRIDFOLD_ISA {

// AVX-512 keeps to 256 bits too: a wider block would not fit the first-level cache. It gains
// from three-input logic and twice the registers.
#ifdef __AVX2__
constexpr int kLanes = 256;
#else
constexpr int kLanes = 128;
#endif

using Lanes = uint32_t __attribute__((vector_size(kLanes / 8), may_alias));
using Word = uint32_t __attribute__((may_alias));

inline int count_lanes(Lanes lanes) {
  uint64_t words[kLanes / 64];
  std::memcpy(words, &lanes, sizeof words);
  int count = 0;
  for (uint64_t word : words) count += __builtin_popcountll(word);
  return count;
}

template <class Visit>
GRIDFOLD_INLINE void for_each_lane(Lanes lanes, Visit visit) {
  uint64_t words[kLanes / 64];
  std::memcpy(words, &lanes, sizeof words);
  for (int w = 0; w < kLanes / 64; ++w)
    for (uint64_t rest = words[w]; rest; rest &= rest - 1) visit(64 * w + __builtin_ctzll(rest));
}

inline void toggle_lane(Lanes& lanes, int lane) {
  reinterpret_cast<Word*>(&lanes)[lane / 32] ^= 1u << lane % 32;
}

// Rows past the first kRead count as zeros, and only the first kWritten are stored.
template <int kRows, int kStride, int kRead = kRows, int kWritten = kRows>
GRIDFOLD_INLINE void swap_bit_fields(Lanes* group) {
  Lanes rows[kRows];
  GRIDFOLD_UNROLL
  for (int i = 0; i < kRows; ++i) rows[i] = i < kRead ? group[i * kStride] : Lanes{};
  GRIDFOLD_UNROLL
  for (int step = 1; step < kRows; step *= 2) {
    const int width = step * kStride;
    const uint32_t low_fields = 0xffffffffu / ((1u << width) + 1);
    GRIDFOLD_UNROLL
    for (int i = 0; i < kRows; ++i) {
      if (i & step) continue;
      const Lanes differing = ((rows[i] >> width) ^ rows[i + step]) & low_fields;
      rows[i + step] ^= differing;
      rows[i] ^= differing << width;
    }
  }
  GRIDFOLD_UNROLL
  for (int i = 0; i < kWritten; ++i) group[i * kStride] = rows[i];
}

// These transpose the 32x32 bit matrix in each element: five rounds of swaps, in two passes that
// each fit the registers.
GRIDFOLD_INLINE void slice_group(Lanes* group) {
  for (int first = 0; first < 8; ++first) swap_bit_fields<4, 8>(group + first);
  for (int first = 0; first < 24; first += 8) swap_bit_fields<8, 1>(group + first);
  swap_bit_fields<8, 1, 8, kBandCells - 24>(group + 24);
}

GRIDFOLD_INLINE void unslice_group(Lanes* group) {
  for (int first = 0; first < 24; first += 8) swap_bit_fields<8, 1>(group + first);
  swap_bit_fields<8, 1, kBandCells - 24>(group + 24);
  for (int first = 0; first < 8; ++first) swap_bit_fields<4, 8>(group + first);
}

class Block {
 public:
  // The sliced view.
  Lanes* cells(int digit, int band) { return groups_[digit][band]; }

  // The view by node.
  Word& places(int lane, int digit, int band) {
    return reinterpret_cast<Word*>(&groups_[digit][band][lane % 32])[lane / 32];
  }

  auto words(int lane) {
    return [this, lane](int digit, int band) -> Word& { return places(lane, digit, band); };
  }

  GRIDFOLD_INLINE void get(int lane, Node& node) {
    GRIDFOLD_UNROLL
    for (int w = 0; w < kDigits * kBands; ++w)
      node.places[w / 3][w % 3] = places(lane, w / 3, w % 3);
  }

  GRIDFOLD_INLINE void put(int lane, const Node& node) {
    GRIDFOLD_UNROLL
    for (int w = 0; w < kDigits * kBands; ++w)
      places(lane, w / 3, w % 3) = node.places[w / 3][w % 3];
  }

  void slice() {
    for (auto& bands : groups_)
      for (Lanes* group : bands) slice_group(group);
  }

  void unslice() {
    for (auto& bands : groups_)
      for (Lanes* group : bands) unslice_group(group);
  }

 private:
  // One spare vector a group keeps a node's 27 words out of each other's cache sets.
  Lanes groups_[kDigits][kBands][33] = {};

 public:
  // A sweep's notes. Right after the groups they share the first-level cache with them evenly;
  // on the stack they do not, and a sweep is a twentieth slower.
  Lanes open[kBands][kBandCells];   // cells with several candidates as the sweep began
  Lanes taken[kBands][kBandCells];  // cells that a digit must have, found in this sweep
};

}  // namespace gridfold::classic::GRIDFOLD_ISA

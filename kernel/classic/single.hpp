// One puzzle at a time, for calls too small to fill the lanes.
//
// It draws the same conclusions as sweep.hpp, in another order. Every conclusion only removes
// candidates and stays true as others go, so both reach the same node before they guess.
#pragma once

#include "digits.hpp"
#include "guess.hpp"

namespace gridfold::classic::GRIDFOLD_ISA {

// A band's nine triads (three cells of one row and box) form a 3x3 matrix, bit 3 * row + box.
struct BandTables {
  uint8_t triads_of_row[512] = {};
  uint32_t cells_in_a_permutation[512] = {};

  constexpr BandTables() {
    for (int bits = 0; bits < 512; ++bits) {
      for (int box = 0; box < 3; ++box)
        if (bits >> 3 * box & 7) triads_of_row[bits] |= 1 << box;
      for (int first = 0; first < 3; ++first)
        for (int step = 1; step < 3; ++step) {
          const int second = (first + step) % 3, third = 3 - first - second;
          if (bits >> first & bits >> (3 + second) & bits >> (6 + third) & 1)
            cells_in_a_permutation[bits] |=
                7 << 3 * first | 7 << (9 + 3 * second) | 7 << (18 + 3 * third);
        }
    }
  }
};
inline constexpr BandTables kBandTables;

inline uint32_t narrow_band(uint32_t places) {
  const uint8_t* triads = kBandTables.triads_of_row;
  const int matrix =
      triads[places & 511] | triads[places >> 9 & 511] << 3 | triads[places >> 18] << 6;
  return places & kBandTables.cells_in_a_permutation[matrix];
}

// The same filter for all three stacks at once: a band keeps a column if the two other bands
// can take the two other columns of that stack.
inline void narrow_stacks(uint32_t (&places)[kBands]) {
  uint32_t next[kBands], previous[kBands];
  for (int band = 0; band < kBands; ++band) {
    const uint32_t columns = places[band] | places[band] >> 9 | places[band] >> 18;
    next[band] = (columns >> 1 & 0333) | (columns << 2 & 0444);
    previous[band] = (columns << 1 & 0666) | (columns >> 2 & 0111);
  }
  for (int band = 0; band < kBands; ++band) {
    const int a = (band + 1) % 3, b = (band + 2) % 3;
    places[band] &= ((next[a] & previous[b]) | (previous[a] & next[b])) * kFirstColumn;
  }
}

// The cells that are alone in their row. No row may be empty.
inline uint32_t alone_in_row(uint32_t places) {
  constexpr uint32_t last = kFirstColumn << 8, rest = kWholeBand ^ last;
  const uint32_t extra = places & (places - kFirstColumn);
  const uint32_t crowded = (((extra & rest) + rest) | extra) & last;
  return places & ~((crowded << 1) - (crowded >> 8));
}

class SingleSearch {
 public:
  // Counts up to `limit`, or returns the count so far with kUndecided.
  static uint64_t run(const Job& job, size_t puzzle, uint64_t limit) {
    Frame stack[kCells + 1];
    stack[0] = Frame{{}, {}, {kWholeBand, kWholeBand, kWholeBand}};
    read_puzzle(job, puzzle, stack[0].node.words());
    write_no_solution(job, puzzle);
    uint64_t count = 0;
    uint32_t guesses = 0;
    for (int top = 0; top >= 0 && count < limit;) {
      Frame& frame = stack[top];
      if (!settle(frame)) {
        --top;
      } else if (!(frame.open[0] | frame.open[1] | frame.open[2])) {
        if (count++ == 0) write_solution(frame.node, job, puzzle);
        guesses = 0;
        --top;
      } else {
        if (++guesses > kPatience) return count | kUndecided;
        Node& left = (stack[++top] = frame).node;
        guess(cell_to_guess(left), left.words(), frame.node);
      }
    }
    return count;
  }

 private:
  struct Frame {
    Node node;
    Node settled;  // each digit as it was when last looked at
    uint32_t open[kBands];
  };

  // Removes candidates until nothing more follows. False on a contradiction.
  static bool settle(Frame& frame) {
    for (bool changed = true; changed;) {
      changed = false;
      if (!place_naked_singles(frame)) return false;
      for (int d = 0; d < kDigits; ++d) {
        const uint32_t *now = frame.node.places[d], *before = frame.settled.places[d];
        if (!((now[0] ^ before[0]) | (now[1] ^ before[1]) | (now[2] ^ before[2])) && now[0])
          continue;
        if (!narrow_digit(frame, d)) return false;
        changed = true;
      }
    }
    return true;
  }

  static bool place_naked_singles(Frame& frame) {
    for (int band = 0; band < kBands; ++band) {
      uint32_t once = 0, twice = 0;
      for (const auto& places : frame.node.places) {
        twice |= once & places[band];
        once |= places[band];
      }
      if (once != kWholeBand) return false;
      const uint32_t singles = frame.open[band] & ~twice;
      if (!singles) continue;
      for (auto& places : frame.node.places)
        for (uint32_t own = places[band] & singles; own; own &= own - 1)
          places[band] &= ~row_of(__builtin_ctz(own)) | (own & -own);
    }
    return true;
  }

  static bool narrow_digit(Frame& frame, int digit) {
    uint32_t places[kBands];
    std::memcpy(places, frame.node.places[digit], sizeof places);
    narrow_stacks(places);
    for (int band = 0; band < kBands; ++band) {
      places[band] = narrow_band(places[band]);
      if (!places[band]) return false;
    }
    std::memcpy(frame.settled.places[digit], frame.node.places[digit], sizeof places);
    for (int band = 0; band < kBands; ++band) {
      const uint32_t taken = alone_in_row(places[band]);
      for (auto& other : frame.node.places) other[band] &= ~taken;
      frame.node.places[digit][band] = places[band];
      frame.open[band] &= ~taken;
    }
    return true;
  }
};

}  // namespace gridfold::classic::GRIDFOLD_ISA

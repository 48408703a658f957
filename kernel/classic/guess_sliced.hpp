// The branching rule of guess.hpp for all lanes at once, in bit-sliced arithmetic.
#pragma once

#include "lanes.hpp"

namespace gridfold::classic::GRIDFOLD_ISA {

// One small number in every lane: bits[k] holds bit k of them all.
template <int kBits>
struct Numbers {
  Lanes bits[kBits];

  GRIDFOLD_INLINE Lanes bit(int k) const { return k < kBits ? bits[k] : Lanes{}; }
};

template <int kBits, int kA, int kB>
GRIDFOLD_INLINE Numbers<kBits> add(const Numbers<kA>& a, const Numbers<kB>& b,
                                   Lanes carry = Lanes{}) {
  Numbers<kBits> sum;
  GRIDFOLD_UNROLL
  for (int k = 0; k < kBits; ++k) {
    const Lanes odd = a.bit(k) ^ b.bit(k);
    sum.bits[k] = odd ^ carry;
    carry = (a.bit(k) & b.bit(k)) | (odd & carry);
  }
  return sum;
}

class SlicedGuesses {
 public:
  void choose(Block& block) {
    find_pairs(block);
    Numbers<4> in_column[9];
    for (int c = 0; c < 9; ++c)
      in_column[c] = count_nine([&](int i) { return open_[i / 3][9 * (i % 3) + c]; });

    Numbers<5> best{};
    for (int band = 0; band < kBands; ++band) {
      Numbers<4> in_box[3];
      for (int box = 0; box < 3; ++box)
        in_box[box] = count_nine([&](int i) { return open_[band][9 * (i / 3) + 3 * box + i % 3]; });
      for (int row = 0; row < 3; ++row) {
        const Numbers<4> in_row = count_nine([&](int i) { return open_[band][9 * row + i]; });
        for (int box = 0; box < 3; ++box) {
          const Numbers<5> in_both = add<5>(in_row, in_box[box]);
          for (int column = 3 * box; column < 3 * box + 3; ++column) {
            const int bit = 9 * row + column;
            leads_[band][bit] = raise(best, add<5>(in_both, in_column[column]), pairs_[band][bit]);
          }
        }
      }
    }
    address_last_leader();
  }

  // As cell_to_guess gives it, or kNoPair.
  int cell(int lane) const {
    return reinterpret_cast<const Word*>(&address_[lane % 32])[lane / 32];
  }
  static constexpr int kNoPair = -1;

 private:
  GRIDFOLD_INLINE void find_pairs(Block& block) {
    for (int band = 0; band < kBands; ++band)
      for (int cell = 0; cell < kBandCells; ++cell) {
        Lanes one{}, two{}, three{};
        GRIDFOLD_UNROLL
        for (int digit = 0; digit < kDigits; ++digit) {
          const Lanes here = block.cells(digit, band)[cell];
          three |= two & here;
          two |= one & here;
          one |= here;
        }
        open_[band][cell] = two;
        pairs_[band][cell] = two & ~three;
      }
  }

  template <class Nth>
  static GRIDFOLD_INLINE Numbers<4> count_nine(Nth nth) {
    auto three = [&](int i) {
      return add<2>(Numbers<1>{nth(i)}, Numbers<1>{nth(i + 1)}, nth(i + 2));
    };
    return add<4>(add<3>(three(0), three(3)), three(6));
  }

  // Takes `score` as the new best where it is eligible and higher, and returns those lanes.
  static GRIDFOLD_INLINE Lanes raise(Numbers<5>& best, const Numbers<5>& score, Lanes eligible) {
    Lanes differs[5], higher{};
    GRIDFOLD_UNROLL
    for (int k = 0; k < 5; ++k) {
      differs[k] = score.bits[k] ^ best.bits[k];
      higher = (differs[k] & score.bits[k]) | (~differs[k] & higher);
    }
    higher &= eligible;
    GRIDFOLD_UNROLL
    for (int k = 0; k < 5; ++k) best.bits[k] ^= differs[k] & higher;
    return higher;
  }

  GRIDFOLD_INLINE void address_last_leader() {
    Lanes bits[7] = {}, found{};
    for (int band = kBands - 1; band >= 0; --band) {
      Lanes in_band{};
      GRIDFOLD_UNROLL
      for (int bit = kBandCells - 1; bit >= 0; --bit) {
        const Lanes winner = leads_[band][bit] & ~(found | in_band);
        in_band |= winner;
        GRIDFOLD_UNROLL
        for (int k = 0; k < 5; ++k)
          if (bit >> k & 1) bits[k] |= winner;
      }
      if (band) bits[4 + band] = in_band;
      found |= in_band;
    }
    for (int k = 0; k < 32; ++k) address_[k] = (k < 7 ? bits[k] : Lanes{}) | ~found;
    flip_group(address_);
  }

  Lanes open_[kBands][kBandCells];
  Lanes pairs_[kBands][kBandCells];
  Lanes leads_[kBands][kBandCells];  // where the cell beat all cells before it
  Lanes address_[32];
};

}  // namespace gridfold::classic::GRIDFOLD_ISA

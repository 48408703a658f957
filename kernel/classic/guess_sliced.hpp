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

template <int kPlaces, int kBits>
GRIDFOLD_INLINE Numbers<kBits + kPlaces> shifted(const Numbers<kBits>& number) {
  Numbers<kBits + kPlaces> result{};
  for (int k = 0; k < kBits; ++k) result.bits[k + kPlaces] = number.bits[k];
  return result;
}

GRIDFOLD_INLINE Numbers<2> count_three(Lanes a, Lanes b, Lanes c) {
  return add<2>(Numbers<1>{a}, Numbers<1>{b}, c);
}

GRIDFOLD_INLINE Numbers<4> add_three(const Numbers<2>& a, const Numbers<2>& b,
                                     const Numbers<2>& c) {
  return add<4>(add<3>(a, b), c);
}

class SlicedGuesses {
 public:
  void choose(Block& block) {
    find_pairs(block);
    Numbers<2> down[kBands][9];  // open cells in each vertical triad
    Numbers<4> in_column[9];
    for (int c = 0; c < 9; ++c) {
      for (int band = 0; band < kBands; ++band)
        down[band][c] = count_three(open_[band][c], open_[band][9 + c], open_[band][18 + c]);
      in_column[c] = add_three(down[0][c], down[1][c], down[2][c]);
    }
    Score best{};
    for (int band = 0; band < kBands; ++band) {
      Numbers<5> of_column[9], of_box[3];
      for (int c = 0; c < 9; ++c) of_column[c] = add<5>(in_column[c], for_filled(down[band][c]));
      for (int box = 0; box < 3; ++box) {
        const Numbers<2>* triads = down[band] + 3 * box;
        of_box[box] = shifted<1>(add_three(triads[0], triads[1], triads[2]));
      }
      for (int row = 0; row < 3; ++row) score_row(band, row, of_column, of_box, best);
    }
    address_last_leader();
  }

  // As cell_to_guess gives it, or kNoPair.
  int cell(int lane) const {
    return reinterpret_cast<const Word*>(&address_[lane % 32])[lane / 32];
  }
  static constexpr int kNoPair = kWholeBand;

 private:
  static constexpr int kScoreBits = 6;
  using Score = Numbers<kScoreBits>;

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

  // Four times the filled cells of a triad, from its open ones.
  static GRIDFOLD_INLINE Numbers<4> for_filled(const Numbers<2>& open) {
    return shifted<2>(Numbers<2>{~open.bits[0], ~open.bits[1]});
  }

  GRIDFOLD_INLINE void score_row(int band, int row, const Numbers<5>* of_column,
                                 const Numbers<5>* of_box, Score& best) {
    const Lanes* open = open_[band] + 9 * row;
    Numbers<2> across[3];
    for (int box = 0; box < 3; ++box)
      across[box] = count_three(open[3 * box], open[3 * box + 1], open[3 * box + 2]);
    const Numbers<4> in_row = add_three(across[0], across[1], across[2]);
    for (int box = 0; box < 3; ++box) {
      const Numbers<5> of_triad = add<5>(add<5>(in_row, for_filled(across[box])), of_box[box]);
      for (int c = 3 * box; c < 3 * box + 3; ++c) {
        const int bit = 9 * row + c;
        leads_[band][bit] = raise(best, add<kScoreBits>(of_triad, of_column[c]), pairs_[band][bit]);
      }
    }
  }

  // Takes `score` as the new best where it is eligible and higher, and returns those lanes.
  static GRIDFOLD_INLINE Lanes raise(Score& best, const Score& score, Lanes eligible) {
    Lanes differs[kScoreBits], higher{};
    GRIDFOLD_UNROLL
    for (int k = 0; k < kScoreBits; ++k) {
      differs[k] = score.bits[k] ^ best.bits[k];
      higher = (differs[k] & score.bits[k]) | (~differs[k] & higher);
    }
    higher &= eligible;
    GRIDFOLD_UNROLL
    for (int k = 0; k < kScoreBits; ++k) best.bits[k] ^= differs[k] & higher;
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
    for (int k = 0; k < kBandCells; ++k) address_[k] = (k < 7 ? bits[k] : Lanes{}) | ~found;
    unslice_group(address_);
  }

  Lanes open_[kBands][kBandCells];
  Lanes pairs_[kBands][kBandCells];
  Lanes leads_[kBands][kBandCells];  // where the cell beat all cells before it
  Lanes address_[32];
};

}  // namespace gridfold::classic::GRIDFOLD_ISA

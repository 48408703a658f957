// One round of deductions for every lane at once, with no branch.
//
// A *triad* is three cells of one box and one line. For one digit, the triads of a band (and
// of a stack) form a 3x3 matrix that must hold a permutation:
//
//              box 0  box 1  box 2
//      row 0     1      1      .       An entry stays only if one of the six permutations that
//      row 1     1      1      .       still fit runs through it. That one filter does rows,
//      row 2     x      x      1       columns and locked candidates: here both x go.
//
// Bands are filtered first and stacks see what they leave, so one sweep goes further.
#pragma once

#include "lanes.hpp"

namespace gridfold::classic::GRIDFOLD_ISA {

// The lanes that have met no contradiction; and, known only after a watched sweep, those that are
// solved and those where another sweep could still remove something.
struct Outcome {
  Lanes alive, solved, moving;
};

template <bool kWatched>
class Sweep {
 public:
  // A local Sweep cannot alias the block, so the compiler may keep its parts in registers.
  static __attribute__((noinline)) Outcome run(Block& block, Lanes alive, bool upwards) {
    Sweep sweep(block, alive);
    sweep.find_open_cells();
    for (int i = 0; i < kDigits; ++i) sweep.narrow(upwards ? i : kDigits - 1 - i);
    return kWatched ? sweep.outcome() : Outcome{sweep.alive_, Lanes{}, Lanes{}};
  }

 private:
  using Matrix = Lanes[3][3];

  static constexpr int at(int box, int row, int column) { return 9 * row + 3 * box + column; }

  Sweep(Block& block, Lanes alive) : block_(block), alive_(alive) {}

  GRIDFOLD_INLINE void narrow(int digit) {
    for (int band = 0; band < kBands; ++band) {
      Matrix across;          // [box][row]
      Matrix barred_columns;  // [box][column], where another column of the box must have it
      gather_across(block_.cells(digit, band), band, across, barred_columns);
      keep_permutations(across);
      apply_across_and_gather_down(block_.cells(digit, band), band, across, barred_columns);
    }
    for (auto& stack : down_) keep_permutations(stack);
    for (int band = 0; band < kBands; ++band) apply_down(block_.cells(digit, band), band);
  }

  // Each digit takes at most a cell a box, and none takes another's. So with 81 taken, each has
  // one in every box; its stacks hold permutations, and it has a place in every row.
  GRIDFOLD_INLINE Outcome outcome() const {
    Outcome outcome{alive_, alive_, changed_};
    for (int band = 0; band < kBands; ++band)
      for (int cell = 0; cell < kBandCells; ++cell) {
        outcome.solved &= block_.taken[band][cell];
        outcome.moving |= block_.taken[band][cell] & block_.open[band][cell];
      }
    return outcome;
  }

  GRIDFOLD_INLINE void find_open_cells() {
    for (int band = 0; band < kBands; ++band)
      for (int cell = 0; cell < kBandCells; ++cell) {
        Lanes once = block_.cells(0, band)[cell], twice{};
        GRIDFOLD_UNROLL
        for (int digit = 1; digit < kDigits; ++digit) {
          const Lanes here = block_.cells(digit, band)[cell];
          twice |= once & here;
          once |= here;
        }
        alive_ &= once;
        block_.open[band][cell] = twice;
        block_.taken[band][cell] = Lanes{};
      }
  }

  // Candidates go only with a triad or a taken cell, so those are all that need watching.
  GRIDFOLD_INLINE Lanes narrowed(Lanes before, Lanes after) {
    if (kWatched) changed_ |= before ^ after;
    return after;
  }

  // A triad may hold the digit if one of its cells may, and no other triad of the box must.
  GRIDFOLD_INLINE void gather_across(const Lanes* cells, int band, Matrix& across,
                                     Matrix& barred_columns) {
    GRIDFOLD_UNROLL
    for (int box = 0; box < 3; ++box) {
      Lanes row_may[3] = {}, row_must[3] = {}, column_must[3] = {};
      GRIDFOLD_UNROLL
      for (int i = 0; i < 9; ++i) {
        const int row = i / 3, column = i % 3, cell = at(box, row, column);
        const Lanes may = cells[cell] & ~block_.taken[band][cell];
        const Lanes must = may & ~block_.open[band][cell];
        row_may[row] |= may, row_must[row] |= must, column_must[column] |= must;
      }
      GRIDFOLD_UNROLL
      for (int i = 0; i < 3; ++i) {
        const int a = (i + 1) % 3, b = (i + 2) % 3;
        across[box][i] = narrowed(row_may[i], row_may[i] & ~(row_must[a] | row_must[b]));
        barred_columns[box][i] = column_must[a] | column_must[b];
      }
    }
  }

  GRIDFOLD_INLINE void apply_across_and_gather_down(Lanes* cells, int band, const Matrix& across,
                                                    const Matrix& barred_columns) {
    GRIDFOLD_UNROLL
    for (int box = 0; box < 3; ++box) {
      GRIDFOLD_UNROLL
      for (int column = 0; column < 3; ++column) {
        Lanes may{};
        GRIDFOLD_UNROLL
        for (int row = 0; row < 3; ++row) {
          const int cell = at(box, row, column);
          const Lanes kept = cells[cell] & ~block_.taken[band][cell] & across[box][row];
          cells[cell] = kept;
          may |= kept;
        }
        down_[box][band][column] = narrowed(may, may & ~barred_columns[box][column]);
      }
    }
  }

  // The six permutations are the diagonals that run right and left from each top entry.
  GRIDFOLD_INLINE void keep_permutations(Matrix& m) {
    Lanes right[3], left[3];
    GRIDFOLD_UNROLL
    for (int top = 0; top < 3; ++top) {
      right[top] = m[0][top] & m[1][(top + 1) % 3] & m[2][(top + 2) % 3];
      left[top] = m[0][top] & m[1][(top + 2) % 3] & m[2][(top + 1) % 3];
    }
    GRIDFOLD_UNROLL
    for (int i = 0; i < 9; ++i) {
      const int row = i / 3, column = i % 3;
      const Lanes kept = right[(column + 3 - row) % 3] | left[(column + row) % 3];
      m[row][column] = narrowed(m[row][column], kept);
    }
    alive_ &= m[0][0] | m[0][1] | m[0][2];
  }

  static GRIDFOLD_INLINE Lanes two_or_more(const Lanes (&of)[3]) {
    return (of[0] & of[1]) | (of[2] & (of[0] | of[1]));
  }

  // A cell that is left alone in its box is taken. The band's filter came before this, so a row
  // may yet lose its last place.
  GRIDFOLD_INLINE void apply_down(Lanes* cells, int band) {
    Lanes in_row[3] = {};
    GRIDFOLD_UNROLL
    for (int box = 0; box < 3; ++box) {
      const Lanes columns[3] = {down_[box][band][0], down_[box][band][1], down_[box][band][2]};
      Lanes kept[9], rows[3] = {};
      GRIDFOLD_UNROLL
      for (int i = 0; i < 9; ++i) {
        const int row = i / 3, column = i % 3, cell = at(box, row, column);
        cells[cell] = kept[i] = cells[cell] & columns[column];
        rows[row] |= kept[i];
      }
      const Lanes undecided = two_or_more(rows) | two_or_more(columns);
      GRIDFOLD_UNROLL
      for (int i = 0; i < 9; ++i) block_.taken[band][at(box, i / 3, i % 3)] |= kept[i] & ~undecided;
      GRIDFOLD_UNROLL
      for (int row = 0; row < 3; ++row) in_row[row] |= rows[row];
    }
    if (kWatched) alive_ &= in_row[0] & in_row[1] & in_row[2];
  }

  Block& block_;
  Matrix down_[3];  // [stack][box][column]
  Lanes alive_, changed_{};
};

}  // namespace gridfold::classic::GRIDFOLD_ISA

// One round of deductions for every lane at once, with no branch.
//
// A *triad* is three cells of one box and one line. For one digit, the triads of a band (and
// of a stack) form a 3x3 matrix that must hold a permutation:
//
//              box 0  box 1  box 2
//      row 0     1      1      .       An entry stays only if one of the six permutations that
//      row 1     1      1      .       still fit runs through it. That one filter does rows,
//      row 2     x      x      1       columns and locked candidates: here both x go.
#pragma once

#include "lanes.hpp"

namespace gridfold::classic::GRIDFOLD_ISA {

class Sweeper {
 public:
  // Call when lanes have taken new nodes.
  void restart() { alive_ = ~Lanes{}; }

  Lanes dead() const { return ~alive_; }

  // Each digit takes at most a cell a box, and none takes another's: 81 taken is a solution.
  Lanes solved() const {
    Lanes all = alive_;
    for (const auto& band : taken_)
      for (Lanes cell : band) all &= cell;
    return all;
  }

  // After a watched sweep: the lanes where another sweep could still remove something.
  Lanes moving() const {
    Lanes moving = changed_;
    for (int band = 0; band < kBands; ++band)
      for (int cell = 0; cell < kBandCells; ++cell)
        moving |= taken_[band][cell] & open_[band][cell];
    return moving;
  }

  // A digit learns only of cells taken earlier in the sweep, so the order turns round each time.
  template <bool kWatched>
  void sweep(Block& block) {
    changed_ = Lanes{};
    find_open_cells(block);
    upwards_ = !upwards_;
    for (int i = 0; i < kDigits; ++i) {
      const int digit = upwards_ ? i : kDigits - 1 - i;
      for (int band = 0; band < kBands; ++band) {
        gather_triads(block.cells(digit, band), band);
        keep_permutations(across_[band]);
      }
      for (auto& stack : down_) keep_permutations(stack);
      for (int band = 0; band < kBands; ++band)
        keep_crossings<kWatched>(block.cells(digit, band), band);
    }
  }

 private:
  using Matrix = Lanes[3][3];

  static constexpr int at(int box, int row, int column) { return 9 * row + 3 * box + column; }

  GRIDFOLD_INLINE void find_open_cells(Block& block) {
    Lanes alive = alive_;
    for (int band = 0; band < kBands; ++band)
      for (int cell = 0; cell < kBandCells; ++cell) {
        Lanes once = block.cells(0, band)[cell], twice{};
        GRIDFOLD_UNROLL
        for (int digit = 1; digit < kDigits; ++digit) {
          const Lanes here = block.cells(digit, band)[cell];
          twice |= once & here;
          once |= here;
        }
        alive &= once;
        open_[band][cell] = twice;
        taken_[band][cell] = Lanes{};
      }
    alive_ = alive;
  }

  // A triad may hold the digit if one of its cells may, and no other triad of the box must.
  GRIDFOLD_INLINE void gather_triads(const Lanes* cells, int band) {
    GRIDFOLD_UNROLL
    for (int box = 0; box < 3; ++box) {
      Lanes row_may[3] = {}, row_must[3] = {}, column_may[3] = {}, column_must[3] = {};
      GRIDFOLD_UNROLL
      for (int i = 0; i < 9; ++i) {
        const int row = i / 3, column = i % 3, cell = at(box, row, column);
        const Lanes may = cells[cell] & ~taken_[band][cell];
        const Lanes must = may & ~open_[band][cell];
        row_may[row] |= may, row_must[row] |= must;
        column_may[column] |= may, column_must[column] |= must;
      }
      GRIDFOLD_UNROLL
      for (int i = 0; i < 3; ++i) {
        const int a = (i + 1) % 3, b = (i + 2) % 3;
        across_[band][box][i] = row_may[i] & ~(row_must[a] | row_must[b]);
        down_[box][band][i] = column_may[i] & ~(column_must[a] | column_must[b]);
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
      m[row][column] = right[(column + 3 - row) % 3] | left[(column + row) % 3];
    }
    alive_ &= m[0][0] | m[0][1] | m[0][2];
  }

  static GRIDFOLD_INLINE Lanes two_or_more(const Lanes (&of)[3]) {
    return (of[0] & of[1]) | (of[2] & (of[0] | of[1]));
  }

  // A cell stays where two triads cross, and is taken if they are the box's only two.
  template <bool kWatched>
  GRIDFOLD_INLINE void keep_crossings(Lanes* cells, int band) {
    Lanes changed{};
    GRIDFOLD_UNROLL
    for (int box = 0; box < 3; ++box) {
      const Lanes rows[3] = {across_[band][box][0], across_[band][box][1], across_[band][box][2]};
      const Lanes columns[3] = {down_[box][band][0], down_[box][band][1], down_[box][band][2]};
      const Lanes undecided = two_or_more(rows) | two_or_more(columns);
      GRIDFOLD_UNROLL
      for (int i = 0; i < 9; ++i) {
        const int row = i / 3, column = i % 3, cell = at(box, row, column);
        const Lanes before = cells[cell], taken = taken_[band][cell];
        const Lanes after = before & ~taken & rows[row] & columns[column];
        if (kWatched) changed |= before ^ after;
        cells[cell] = after;
        taken_[band][cell] = taken | (after & ~undecided);
      }
    }
    if (kWatched) changed_ |= changed;
  }

  Lanes open_[kBands][kBandCells];   // cells with several candidates as the sweep began
  Lanes taken_[kBands][kBandCells];  // cells that a digit must have, found in this sweep
  Matrix across_[3];                 // [band][box][row]
  Matrix down_[3];                   // [stack][box][column]
  Lanes alive_, changed_;
  bool upwards_ = false;
};

}  // namespace gridfold::classic::GRIDFOLD_ISA

// The least form of a grid: of all that come from swapping rows in a band, columns in a stack,
// bands, stacks and digits, and from transposing, the first in reading order with 0 for a blank.
//
// It is built a row at a time, keeping only the arrangements that tie for the least rows so far.
// Digits are renamed 1, 2, 3 ... as they appear. Columns that have been blank so far are still
// *free* to swap, and stand first in their stack; so do wholly free stacks in the grid:
//
//     . . . | . . 1 | . 2 3
//     . . . | . . 2 | 4 . .      free columns in each stack: 3, 2, 0
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace canonical {

template <int height, int width>  // of a box
class LeastForm {
 public:
  static constexpr int size = height * width;

  // Both hold size * size digits, from 0 to size.
  void operator()(const std::uint8_t* grid, std::uint8_t* form) {
    Arrangement start{};
    for (int row = 0; row < size; ++row) {
      start.columns[row] = std::uint8_t(row);
      for (int column = 0; column < size; ++column)
        grids_[0][row][column] = grids_[1][column][row] = grid[row * size + column];
    }
    start.free.fill(width);
    least_.fill(unknown);
    const bool solved = std::ranges::all_of(grids_[0], has_every_digit) &&
                        std::ranges::all_of(grids_[1], has_every_digit);
    if (solved) least_[0] = 0x123456789 >> 4 * (9 - size);
    for (int transposed = 0; transposed <= (height == width); ++transposed) {
      start.transposed = transposed;
      if (solved)
        pair_rows(start);
      else
        ties_[0].push_back(start);
    }
    add_rows(0);
    for (Row row : least_)
      for (int column = size; column-- > 0;) *form++ = row >> 4 * column & 15;
  }

 private:
  using Row = std::uint64_t;  // four bits a cell, the first highest
  using Digits = std::array<std::uint8_t, size>;

  static constexpr int stacks = height, bands = width;
  static constexpr Row unknown = ~Row{0};
  static constexpr std::size_t most_ties = 4096;  // more are followed up in turns, to save memory

  struct Arrangement {
    Digits columns;                            // where each comes from
    std::array<std::uint8_t, size + 1> names;  // of each digit; 0 until it appears
    std::array<std::uint8_t, stacks> free;
    std::uint8_t named;
    bool transposed;
    std::uint16_t rows_taken;
  };

  // Extends the arrangements of `depth` rows in every way that can still be least.
  void add_rows(int depth) {
    if (depth == size) return ties_[size].clear();
    for (Arrangement arrangement : ties_[depth]) {
      const unsigned taken = arrangement.rows_taken;
      for (int band = 0; band < bands; ++band) {
        constexpr unsigned whole = (1 << height) - 1;
        const bool begun = taken >> band * height & whole;
        if (begun != (depth % height != 0)) continue;
        for (int row = band * height; row < (band + 1) * height; ++row) {
          if (taken >> row & 1) continue;
          arrangement.rows_taken = std::uint16_t(taken | 1 << row);
          choose_stack<0>(arrangement, grids_[arrangement.transposed][row], depth, 0);
        }
      }
      if (ties_[depth + 1].size() > most_ties) add_rows(depth + 1);
    }
    ties_[depth].clear();
    add_rows(depth + 1);
  }

  // Of the free stacks, those with the fewest digits in this row may come next.
  template <int slot>
  void choose_stack(const Arrangement& arrangement, const Digits& digits, int depth, Row row) {
    if constexpr (slot == stacks) {
      keep(arrangement, depth, row);
    } else {
      if (arrangement.free[slot] < width)
        return order_columns<slot>(arrangement, digits, depth, row);
      std::array<int, stacks> filled{};
      int end = slot, fewest = width;
      for (; end < stacks && arrangement.free[end] == width; ++end) {
        for (int i = 0; i < width; ++i)
          filled[end] += digits[arrangement.columns[end * width + i]] != 0;
        fewest = std::min(fewest, filled[end]);
      }
      for (int stack = slot; stack < end; ++stack) {
        if (filled[stack] > fewest) continue;
        Arrangement swapped = arrangement;
        for (int i = 0; i < width; ++i)
          std::swap(swapped.columns[slot * width + i], swapped.columns[stack * width + i]);
        order_columns<slot>(swapped, digits, depth, row);
        if (fewest == 0) break;  // blank stacks stay free
      }
    }
  }

  // Free columns that are blank in this row go first and stay free; the others try every order.
  template <int slot>
  void order_columns(Arrangement arrangement, const Digits& digits, int depth, Row row) {
    std::uint8_t* const columns = &arrangement.columns[slot * width];
    std::uint8_t* const end = columns + std::min<int>(arrangement.free[slot], width);
    std::uint8_t* filled = end;
    for (auto* column = end; column-- != columns;)  // both halves stay in ascending order
      if (digits[*column]) std::rotate(column, column + 1, filled--);
    arrangement.free[slot] = std::uint8_t(filled - columns);
    do {
      Arrangement next = arrangement;
      Row longer = row;
      for (int i = 0; i < width; ++i) {
        const int digit = digits[columns[i]];
        const bool is_new = (digit != 0) & (next.names[digit] == 0);
        next.named += is_new;
        next.names[digit] |= is_new ? next.named : 0;
        longer = longer << 4 | next.names[digit];
      }
      if (longer <= least_[depth] >> 4 * width * (stacks - 1 - slot))
        choose_stack<slot + 1>(next, digits, depth, longer);
    } while (std::next_permutation(filled, end));
  }

  static bool has_every_digit(const Digits& digits) {
    unsigned seen = 0;
    for (int digit : digits) seen |= 1 << digit;
    return seen == (2 << size) - 2;
  }

  // In a solved grid every order of columns ties on the first row, so the second decides at once.
  void pair_rows(Arrangement start) {
    const auto& grid = grids_[start.transposed];
    start.free.fill(0);
    start.named = size;
    for (int first = 0; first < size; ++first) {
      for (int second = 0; second < size; ++second) {
        if (first == second || first / height != second / height) continue;
        start.rows_taken = std::uint16_t(1 << first | 1 << second);
        RowPair pair{grid[first], {}};
        for (int column = 0; column < size; ++column)
          pair.above[column] = std::uint8_t(std::ranges::find(grid[first], grid[second][column]) -
                                            grid[first].begin());
        seat_columns(pair, Seating{start, {}, {}, 0}, 0, 0);
      }
    }
  }

  struct RowPair {
    Digits first;
    Digits above;  // for each column, where the first row has the second row's digit
  };

  // Columns take positions one by one, each the first that its stack allows.
  struct Seating {
    Arrangement arrangement;
    std::array<std::uint8_t, stacks> next_of_stack;  // 0 until it has a column seated
    std::uint16_t positions_taken;
    int stacks_seated;

    int next_position(int column) const {
      return next_of_stack[column / width] ? next_of_stack[column / width] : stacks_seated * width;
    }

    // Its digit in the first row is named after its position.
    int seat(int column, const RowPair& pair) {
      std::uint8_t& name = arrangement.names[pair.first[column]];
      if (name) return name;
      const int position = next_position(column);
      stacks_seated += position % width == 0;
      positions_taken |= 1 << position;
      arrangement.columns[position] = std::uint8_t(column);
      return name = next_of_stack[column / width] = std::uint8_t(position + 1);
    }
  };

  void seat_columns(const RowPair& pair, Seating seating, int position, Row row) {
    for (; position < size && seating.positions_taken >> position & 1; ++position) {
      row = row << 4 | seating.seat(pair.above[seating.arrangement.columns[position]], pair);
      if (row > least_[1] >> 4 * (size - 1 - position)) return;
    }
    if (position == size) return keep(seating.arrangement, 1, row);
    for (int column = 0; column < size; ++column) {
      if (seating.arrangement.names[pair.first[column]]) continue;
      if (seating.next_position(column) != position) continue;
      Seating next = seating;
      next.seat(column, pair);
      seat_columns(pair, next, position, row);
    }
  }

  void keep(const Arrangement& arrangement, int depth, Row row) {
    if (row < least_[depth]) {
      std::fill(least_.begin() + depth, least_.end(), unknown);
      least_[depth] = row;
      ties_[depth + 1].clear();
    }
    ties_[depth + 1].push_back(arrangement);
  }

  std::array<std::array<Digits, size>, 2> grids_;  // as given, and transposed
  std::array<Row, size> least_;
  std::array<std::vector<Arrangement>, size + 1> ties_;  // by the number of rows
};

}  // namespace canonical

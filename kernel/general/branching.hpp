// Where to guess: in the cell with the most recent trouble for each of its candidates.
// All arithmetic is in integers, so that every platform makes the same choices.
#pragma once

#include <optional>

#include "model.hpp"

namespace general {

struct Guess {
  Cell cell;
  int digit;
};

class Branching {
 public:
  Branching(const Model& model, std::span<const Mask> prefer);

  // Nothing if the board is solved.
  std::optional<Guess> choose(const Board& board) const;

  // Leaves out of account from now on the cells that are solved on this board.
  void skip_solved(const Board& board);

  void blame(Cell cell) { trouble_[cell] += step_; }

  // Makes all blame so far count for less, by about one part in 2^`slowness`.
  void age(int slowness);

  // Notes the board's digits, to be tried first when their cells are next guessed.
  void remember(std::span<const Removal> removals);

 private:
  Cells open_;
  std::vector<std::uint64_t> trouble_;
  std::vector<Mask> preferred_;
  std::uint64_t step_;
};

}  // namespace general

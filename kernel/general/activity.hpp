// Where the learning walk guesses: in the cell that has had most to do with recent dead ends, for
// each of its candidates. All arithmetic is in integers, so every platform chooses alike.
#pragma once

#include <optional>

#include "model.hpp"

namespace general {

class Activity {
 public:
  explicit Activity(const Model& model);

  // Nothing if all the cells are solved.
  std::optional<Candidate> choose(const Board& board, std::span<const Cell> cells) const;

  // Notes the cells that had a part in one dead end. Older ones now count for less.
  void blame(std::span<const Cell> cells);

 private:
  int scarcest_digit(const Board& board, Cell cell) const;

  const Model& model_;
  std::vector<std::uint64_t> blame_;  // by cell
  std::uint64_t step_;
};

}  // namespace general

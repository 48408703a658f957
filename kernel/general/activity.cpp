#include "activity.hpp"

namespace general {
namespace {

constexpr std::uint64_t first_step = 1 << 16, greatest_step = std::uint64_t{1} << 32;

// 1/n in fixed point, and 0 for what is solved.
constexpr auto shares = [] {
  std::array<std::uint64_t, max_size + 1> table{};
  for (int choices = 2; choices <= max_size; ++choices) table[choices] = 1024 / choices;
  return table;
}();

}  // namespace

Activity::Activity(const Model& model)
    : model_(model), blame_(model.links.size(), first_step), step_(first_step) {}

std::optional<Candidate> Activity::choose(const Board& board, std::span<const Cell> cells) const {
  std::uint64_t best = 0;  // a score, with its cell in the low bits
  for (Cell cell : cells)
    best = std::max(best, blame_[cell] * shares[count(board[cell])] << 10 | (1023 - cell));
  if (best < 1024) return {};
  const auto cell = Cell(1023 - best % 1024);
  return Candidate{cell, scarcest_digit(board, cell)};
}

// The one with the fewest other places in the cell's houses, so that taking it out tells most.
int Activity::scarcest_digit(const Board& board, Cell cell) const {
  int scarcest = lowest(board[cell]);
  std::uint64_t best = 0;
  for (int digit : Members{board[cell]}) {
    std::uint64_t scarcity = 0;
    for (const auto& seat : model_.links[cell].seats)
      scarcity += shares[count(board.places(seat.house)[digit])];
    if (scarcity > best) best = scarcity, scarcest = digit;
  }
  return scarcest;
}

void Activity::blame(std::span<const Cell> cells) {
  for (Cell cell : cells) blame_[cell] += step_;
  step_ += step_ / 32;
  if (step_ < greatest_step) return;
  step_ >>= 16;
  for (auto& blame : blame_) blame = (blame >> 16) + 1;
}

}  // namespace general

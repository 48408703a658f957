#include "branching.hpp"

namespace general {
namespace {

constexpr std::uint64_t first_step = 1 << 16, greatest_step = std::uint64_t{1} << 36;

// 1/n in fixed point, and 0 for a solved cell.
constexpr auto shares = [] {
  std::array<std::uint64_t, max_size + 1> table{};
  for (int candidates = 2; candidates <= max_size; ++candidates) table[candidates] = 1024 / candidates;
  return table;
}();

}  // namespace

Branching::Branching(const Model& model, std::span<const Mask> prefer)
    : trouble_(model.links.size(), first_step), preferred_(model.links.size()), step_(first_step) {
  std::ranges::copy(prefer, preferred_.begin());
  for (Cell cell = 0; cell < model.links.size(); ++cell) {
    open_.push_back(cell);
    const Links& links = model.links[cell];
    trouble_[cell] += first_step / 4 * (links.end_arc - links.first_arc);
  }
  for (const auto& constraint : model.constraints)
    for (Cell cell : constraint->cells) trouble_[cell] += first_step / constraint->cells.size();
}

void Branching::skip_solved(const Board& board) {
  std::erase_if(open_, [&](Cell cell) { return !several(board[cell]); });
}

std::optional<Guess> Branching::choose(const Board& board) const {
  std::uint64_t best = 0;  // a score, with its cell in the low bits
  for (Cell cell : open_) {
    const std::uint64_t score = trouble_[cell] * shares[count(board[cell])];
    best = std::max(best, (score & ~std::uint64_t{1023}) | (1023 - cell));
  }
  if (best < 1024) return {};
  const Cell cell = Cell(1023 - best % 1024);
  const Mask familiar = board[cell] & preferred_[cell];
  return Guess{cell, lowest(familiar ? familiar : board[cell])};
}

void Branching::age(int slowness) {
  step_ += step_ >> slowness;
  if (step_ < greatest_step) return;
  step_ >>= 16;
  for (auto& trouble : trouble_) trouble = (trouble >> 16) + 1024;
}

void Branching::remember(std::span<const Removal> removals) {
  for (const Removal& removal : removals)
    if (removal.left && !several(removal.left)) preferred_[removal.cell] = removal.left;
}

}  // namespace general

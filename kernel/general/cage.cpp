// Cells that all differ and hold one of a list of combinations, in any order.
#include "constraint.hpp"

namespace general {
namespace {

using Masks = std::array<Mask, max_size>;

// Shares `digits` out among `open` cells by one round of naked and hidden singles, and adds what
// each cell could take to `supported`. False if they plainly do not fit.
bool try_combination(Mask digits, const Masks& candidates, int open, Masks& supported) {
  Mask once = 0, twice = 0, taken = 0;
  bool misfit = false;
  for (int i = 0; i < open; ++i) {
    const Mask mine = candidates[i] & digits;
    const Mask only = several(mine) ? 0 : mine;
    misfit |= !mine | bool(only & taken);
    taken |= only;
    twice |= once & mine;
    once |= mine;
  }
  if (misfit) return false;
  Masks shares;
  for (int i = 0; i < open; ++i) {
    const Mask mine = candidates[i] & digits;
    const Mask nowhere_else = mine & ~twice;
    shares[i] = nowhere_else ? nowhere_else : several(mine) ? mine & ~taken : mine;
    misfit |= !shares[i] | several(nowhere_else);
  }
  if (misfit) return false;
  for (int i = 0; i < open; ++i) supported[i] |= shares[i];
  return true;
}

class Cage final : public Constraint {
 public:
  Cage(const Cells& cells, std::vector<Mask> combinations, const Peers& peers)
      : Constraint(cells),
        combinations_(std::move(combinations)),
        crossings_(crossings_of(cells, peers)) {}

  std::size_t cost() const override { return cells.size() * combinations_.size() / 4; }

  bool narrow(Board& board, Reason reason, std::uint8_t*) const override {
    Masks candidates, supported;
    std::array<int, max_size> positions;
    Mask placed = 0, possible = 0;
    int open = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const Mask mask = board[cells[i]];
      candidates[open] = mask, supported[open] = 0, positions[open] = int(i);
      open += several(mask);
      placed |= several(mask) ? 0 : mask;
      possible |= mask;
    }

    constexpr Mask no_combination = ~Mask{0};
    Mask required = no_combination;
    for (Mask combination : combinations_) {
      if ((placed & ~combination) | (combination & ~possible)) continue;
      const Mask rest = combination ^ placed;
      if (try_combination(rest, candidates, open, supported)) required &= rest;
    }
    if (required == no_combination) return board.narrow(cells[0], 0, reason);

    for (int i = 0; i < open; ++i) board.narrow(cells[positions[i]], supported[i], reason);
    if (!required) return true;
    for (const auto& [within, outside] : crossings_) {
      Mask confined = required;
      for (int i = 0; i < open; ++i) confined &= within & bit(positions[i]) ? confined : ~supported[i];
      if (!confined) continue;
      for (Cell cell : outside)
        if (!board.narrow(cell, ~confined, reason)) return false;
    }
    return true;
  }

 private:
  std::vector<Mask> combinations_;
  std::vector<Crossing> crossings_;
};

}  // namespace

ConstraintPtr make_cage(const Cells& cells, std::vector<Mask> combinations, const Peers& peers) {
  return std::make_unique<Cage>(cells, std::move(combinations), peers);
}

}  // namespace general

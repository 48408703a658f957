// A rule over several cells that can narrow their candidates.
#pragma once

#include <memory>

#include "board.hpp"
#include "peers.hpp"

namespace general {

struct Constraint {
  Cells cells;  // never empty

  explicit Constraint(Cells cells) : cells(std::move(cells)) {}
  virtual ~Constraint() = default;

  // Removes candidates that no way of obeying the rule uses; false at a dead end. It is not woken
  // by its own removals, so if it leaves every cell solved, the rule must hold. `scratch` is all
  // zeros, before and after.
  virtual bool narrow(Board& board, Reason reason, std::uint8_t* scratch) const = 0;

  virtual std::size_t scratch_size() const { return 0; }

  // Roughly the steps in one `narrow`. Constraints take turns, the cheapest first.
  virtual std::size_t cost() const = 0;
};

using ConstraintPtr = std::unique_ptr<const Constraint>;

// Cells that all differ and hold one of some sets of digits: a killer cage, a renban line.
ConstraintPtr make_cage(const Cells& cells, const std::vector<Mask>& combinations,
                        const Peers& peers);

// A weighted sum; a cage if it can be one.
ConstraintPtr make_sum(const WeightedSum& sum, int size, const Peers& peers);

}  // namespace general

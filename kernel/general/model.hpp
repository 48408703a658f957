// Rules compiled for search. A model never changes, so any number of threads may share one.
#pragma once

#include "constraint.hpp"

namespace general {

// For any candidates of one cell, the digits that they leave to another: nine bits at a time.
class Partners {
 public:
  explicit Partners(const std::vector<Mask>& allowed);

  Mask of(Mask digits) const {
    Mask partners = table_[digits & below(9)];
    for (std::size_t page = 512; digits >>= 9; page += 512)
      partners |= table_[page + (digits & below(9))];
    return partners;
  }

 private:
  std::vector<Mask> table_;
};

// One direction of a pair table.
struct Arc {
  Cell from, to;
  const Partners *forward, *backward;
};

struct HouseCrossing : Crossing {
  std::uint32_t house;
};

struct House {
  Cells cells;
  int widest_crossing = 0;
  struct Shortcut {
    Mask within;
    std::uint32_t crossing;
  };
  std::vector<std::vector<Shortcut>> crossings_at;  // by position
};

// All that hangs on one cell.
struct Links {
  struct Seat {
    std::uint32_t house;
    Mask position;
  };
  struct Wakes {  // 64 constraints, a bit for each
    std::size_t word;
    std::uint64_t bits;
  };
  std::vector<Seat> seats;
  Cells other_peers;  // those that share no house with it
  std::uint32_t first_arc = 0, end_arc = 0;
  std::vector<Wakes> wakes;
};

struct Model {
  explicit Model(const Rules& rules);
  Model(const Model&) = delete;  // its parts point at each other

  int size;
  std::vector<Mask> allowed;  // by cell; an empty one stands for rules that nothing can obey
  Peers peers;
  std::vector<House> houses;
  std::vector<HouseCrossing> crossings;
  std::map<std::vector<Mask>, Partners> tables;
  std::vector<Arc> arcs;
  std::vector<ConstraintPtr> constraints;  // cheapest first
  std::vector<Links> links;                // by cell
};

}  // namespace general

// Which cells must differ, whichever rule says so.
#pragma once

#include <algorithm>
#include <bitset>
#include <map>

#include "rules.hpp"

namespace general {

class Peers {
 public:
  explicit Peers(int cells) : rows_(cells) {}

  bool differ(Cell a, Cell b) const { return rows_[a][b]; }
  void separate(Cell a, Cell b) { rows_[a][b] = rows_[b][a] = true; }
  Cell cells() const { return Cell(rows_.size()); }

  bool differs_from_all(Cell cell, const Cells& others) const {
    return std::ranges::all_of(others, [&](Cell other) { return differ(cell, other); });
  }

  bool all_differ(const Cells& cells) const {
    for (std::size_t i = 0; i < cells.size(); ++i)
      for (std::size_t j = 0; j < i; ++j)
        if (!differ(cells[i], cells[j])) return false;
    return true;
  }

 private:
  std::vector<std::bitset<max_cells>> rows_;
};

// Cells outside a group that see the same several cells of it, as the rest of a row sees three
// cells of a box. If the group must hold a digit, and can only `within` these, they cannot.
struct Crossing {
  Mask within;
  Cells outside;
};

inline std::vector<Crossing> crossings_of(const Cells& group, const Peers& peers) {
  std::map<Mask, Cells> by_view;
  for (Cell cell = 0; cell < peers.cells(); ++cell) {
    Mask seen = 0;
    for (std::size_t i = 0; i < group.size(); ++i) seen |= Mask{peers.differ(group[i], cell)} << i;
    if (several(seen) && std::ranges::find(group, cell) == group.end())
      by_view[seen].push_back(cell);
  }
  std::vector<Crossing> crossings;
  for (auto& [within, outside] : by_view) crossings.push_back({within, std::move(outside)});
  return crossings;
}

}  // namespace general

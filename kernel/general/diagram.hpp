// An automaton unrolled along its cells: a layer of nodes before each cell, and one last node.
//
//        cell 0      cell 1
//     0 ---1,2--> 1 ---3----> 3       Every path from the first node to the last is a way to
//      \---3----> 2 ---1,2--/         fill the cells, and every edge lies on such a path.
#pragma once

#include <optional>

#include "constraint.hpp"

namespace general {

struct Diagram {
  struct Edge {
    Mask digits;
    std::uint32_t to;
    auto operator<=>(const Edge&) const = default;
  };

  std::vector<Edge> edges;
  std::vector<std::uint32_t> first_edge;  // of each node, and then the number of edges
  std::size_t length = 0;

  // Nodes are numbered from the end, so the last is 0. With no path, the first has no edges.
  std::uint32_t start() const { return std::uint32_t(first_edge.size() - 2); }
  std::span<const Edge> from(std::uint32_t node) const {
    return {edges.data() + first_edge[node], edges.data() + first_edge[node + 1]};
  }
};

// The smallest diagram of what a machine accepts in `length` digits, which is at least one.
Diagram unroll(const Machine& machine, std::size_t length);

// If a diagram accepts just the orderings of some sets of digits, those sets. With `distinct`,
// paths that repeat a digit are left out of account.
std::optional<std::vector<Mask>> as_combinations(const Diagram& diagram, bool distinct);

ConstraintPtr make_line(const Cells& cells, std::shared_ptr<const Diagram> diagram);

}  // namespace general

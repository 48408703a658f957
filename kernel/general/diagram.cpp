#include "diagram.hpp"

#include <cstring>
#include <set>
#include <stdexcept>
#include <utility>

namespace general {
namespace {

class Line final : public Constraint {
 public:
  Line(const Cells& cells, std::shared_ptr<const Diagram> diagram)
      : Constraint(cells),
        diagram_(std::move(diagram)),
        revisits_(std::set(cells.begin(), cells.end()).size() < cells.size()) {}

  std::size_t cost() const override { return diagram_->edges.size(); }
  std::size_t scratch_size() const override { return diagram_->start() + 1; }

  bool narrow(Board& board, Reason reason, std::uint8_t* scratch) const override {
    thread_local std::vector<Mask> supported;
    while (true) {
      supported.assign(cells.size(), 0);
      scratch[0] = alive;
      explore(diagram_->start(), 0, board, supported.data(), scratch);
      std::memset(scratch, 0, scratch_size());
      const std::size_t before = board.trail().size();
      for (std::size_t i = 0; i < cells.size(); ++i)
        if (!board.narrow(cells[i], supported[i], reason)) return false;
      if (!revisits_ || board.trail().size() == before) return true;
    }
  }

 private:
  enum Fate : std::uint8_t { unknown, dead, alive };

  // Whether the candidates leave a path from `node` to the end; notes the digits on all such paths.
  bool explore(std::uint32_t node, std::size_t depth, const Board& board, Mask* supported,
               std::uint8_t* fates) const {
    const Mask candidates = board[cells[depth]];
    Mask onward = 0;
    for (const auto [digits, to] : diagram_->from(node)) {
      if (!(digits & candidates)) continue;
      if (fates[to] == unknown) explore(to, depth + 1, board, supported, fates);
      onward |= fates[to] == alive ? digits : 0;
    }
    supported[depth] |= onward;
    fates[node] = onward ? alive : dead;
    return onward;
  }

  std::shared_ptr<const Diagram> diagram_;
  bool revisits_;
};

// The states that the machine can be in after each number of digits.
std::vector<std::vector<int>> reachable(const Machine& machine, std::size_t length) {
  constexpr std::size_t most_nodes = 1'000'000;
  std::size_t nodes = 0;
  std::vector<std::vector<int>> layers{{0}};
  std::vector<std::size_t> seen_at(machine.moves.size(), 0);
  for (std::size_t depth = 1; depth <= length; ++depth) {
    std::vector<int> layer;
    for (int state : layers.back())
      for (int next : machine.moves[state])
        if (next >= 0 && std::exchange(seen_at[next], depth) != depth) layer.push_back(next);
    if ((nodes += layer.size()) > most_nodes)
      throw std::invalid_argument("a line's machine has over 1,000,000 states along its length");
    layers.push_back(std::move(layer));
  }
  return layers;
}

}  // namespace

Diagram unroll(const Machine& machine, std::size_t length) {
  constexpr std::uint32_t nowhere = ~0u;
  const auto layers = reachable(machine, length);
  Diagram diagram{{}, {0, 0}, length};
  std::vector<std::uint32_t> later(machine.moves.size(), nowhere), here = later;
  for (int state : machine.accepting) later[state] = 0;
  std::vector<Diagram::Edge> edges;
  for (std::size_t depth = length; depth-- > 0; std::swap(here, later)) {
    std::map<std::vector<Diagram::Edge>, std::uint32_t> nodes;  // equal futures share a node
    for (int state : layers[depth]) {
      edges.clear();
      for (int digit = 0; digit < std::ssize(machine.moves[state]); ++digit) {
        const int next = machine.moves[state][digit];
        if (next < 0 || later[next] == nowhere) continue;
        const auto same = std::ranges::find(edges, later[next], &Diagram::Edge::to);
        if (same == edges.end())
          edges.push_back({bit(digit), later[next]});
        else
          same->digits |= bit(digit);
      }
      here[state] = nowhere;
      if (edges.empty() && depth > 0) continue;
      const auto [node, is_new] = nodes.try_emplace(edges, diagram.start() + 1);
      here[state] = node->second;
      if (!is_new) continue;
      diagram.edges.insert(diagram.edges.end(), edges.begin(), edges.end());
      diagram.first_edge.push_back(std::uint32_t(diagram.edges.size()));
    }
  }
  return diagram;
}

// Order is of no account if each set of digits leads to one node, however it was reached, and is
// reached from each of its subsets that is one digit smaller.
std::optional<std::vector<Mask>> as_combinations(const Diagram& diagram, bool distinct) {
  constexpr std::size_t most_sets = 1 << 14;
  struct Arrival {
    std::uint32_t node;
    Mask last_digits;
  };
  std::map<Mask, Arrival> layer{{0, {diagram.start(), 0}}};
  for (std::size_t depth = 0; depth < diagram.length; ++depth) {
    std::map<Mask, Arrival> next;
    for (const auto& [used, arrival] : layer) {
      for (const auto [digits, to] : diagram.from(arrival.node)) {
        if (digits & used && !distinct) return {};
        for (int digit : Members{digits & ~used}) {
          Arrival& onward = next.try_emplace(used | bit(digit), Arrival{to, 0}).first->second;
          if (onward.node != to || next.size() > most_sets) return {};
          onward.last_digits |= bit(digit);
        }
      }
    }
    for (const auto& [used, arrival] : next)
      if (arrival.last_digits != used) return {};
    layer = std::move(next);
  }
  std::vector<Mask> combinations;
  for (const auto& [used, arrival] : layer) combinations.push_back(used);
  return combinations;
}

ConstraintPtr make_line(const Cells& cells, std::shared_ptr<const Diagram> diagram) {
  return std::make_unique<Line>(cells, std::move(diagram));
}

}  // namespace general

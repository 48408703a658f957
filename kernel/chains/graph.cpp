#include "graph.hpp"

#include <algorithm>
#include <stdexcept>

namespace gridfold::chains {
namespace {

constexpr int kMaxSize = 25;
constexpr int kNone = -1;

void require(bool holds, const char* message) {
  if (!holds) throw std::invalid_argument(message);
}

}  // namespace

Rules::Rules(int size_, std::vector<std::vector<int>> groups_, std::vector<Pair> pairs_)
    : size(size_), groups(std::move(groups_)), pairs(std::move(pairs_)) {
  require(size >= 1 && size <= kMaxSize, "the size must be from 1 to 25");
  const auto on_grid = [&](int cell) { return cell >= 0 && cell < size * size; };
  for (auto cells : groups) {
    require(std::ranges::all_of(cells, on_grid), "a group has a cell outside the grid");
    std::ranges::sort(cells);
    require(std::ranges::adjacent_find(cells) == cells.end(), "a group lists a cell twice");
  }
  for (const auto& [first, second, allowed] : pairs) {
    require(on_grid(first) && on_grid(second) && first != second, "a pair needs two cells");
    require(std::ssize(allowed) == size, "a pair needs one mask for each digit");
  }
}

Graph::Graph(const Rules& rules, const std::vector<uint32_t>& masks, Links links) {
  const int size = rules.size;
  require(std::ssize(masks) == size * size, "there must be one mask for each cell");
  std::vector<int> numbers(masks.size() * size, kNone);
  const auto number = [&](int cell, int digit) -> int& { return numbers[cell * size + digit]; };
  std::vector<int> members;

  for (int cell = 0; cell < size * size; ++cell) {
    require(masks[cell] >> size == 0, "a mask has a digit that is too large");
    members.clear();
    for (int digit = 0; digit < size; ++digit) {
      if (!(masks[cell] >> digit & 1)) continue;
      members.push_back(number(cell, digit) = count());
      candidates.push_back({cell, digit, {}, {}});
    }
    if (links != Links::one_digit) add_group(members, kSameCell, true);
  }

  int rule = 0;
  for (const auto& cells : rules.groups) {
    for (int digit = 0; digit < size; ++digit) {
      members.clear();
      for (int cell : cells)
        if (number(cell, digit) != kNone) members.push_back(number(cell, digit));
      add_group(members, rule, std::ssize(cells) == size && links != Links::cells);
    }
    ++rule;
  }

  for (const auto& [first, second, allowed] : rules.pairs) {
    for (int d = 0; d < size; ++d) {
      for (int e = 0; e < size; ++e) {
        const int a = number(first, d), b = number(second, e);
        if (a == kNone || b == kNone || allowed[d] >> e & 1) continue;
        if (d == e || links != Links::one_digit) exclude(a, b, rule);
      }
    }
    ++rule;
  }
}

void Graph::add_group(const std::vector<int>& members, int rule, bool is_choice) {
  if (members.size() < 2) return;
  for (size_t i = 0; i < members.size(); ++i)
    for (size_t j = 0; j < i; ++j) exclude(members[j], members[i], rule);
  if (!is_choice) return;
  for (int member : members) candidates[member].choices.push_back(static_cast<int>(choices.size()));
  choices.push_back({members, rule});
}

void Graph::exclude(int a, int b, int rule) {
  auto& known = candidates[a].excludes;
  if (std::ranges::find(known, b, &WeakLink::other) != known.end()) return;
  known.push_back({b, rule});
  candidates[b].excludes.push_back({a, rule});
}

}  // namespace gridfold::chains

// The candidates of one board, and the links between them.
#pragma once

#include <cstdint>
#include <tuple>
#include <vector>

namespace gridfold::chains {

// A link's rule is its place among the groups and then the pairs, or one of these.
constexpr int kSameCell = -1;
constexpr int kAssumed = -2;

// The part of the lowered rules that makes links. Digits count from 0 here.
struct Rules {
  // Where the first cell holds digit d, the second takes a digit of the mask at d.
  using Pair = std::tuple<int, int, std::vector<uint32_t>>;

  // Throws std::invalid_argument unless every cell and table fits the size.
  Rules(int size, std::vector<std::vector<int>> groups, std::vector<Pair> pairs);

  int size;
  std::vector<std::vector<int>> groups;
  std::vector<Pair> pairs;
};

// Which links a chain may use.
enum class Links {
  one_digit,  // none that changes the digit
  cells,      // every weak link, but strong links only within a cell
  all,
};

struct Graph {
  struct WeakLink {
    int other;
    int rule;
  };
  struct Candidate {
    int cell;
    int digit;
    std::vector<WeakLink> excludes;  // what is false if this is true
    std::vector<int> choices;        // the choices that it belongs to
  };
  // Exactly one member is true: the digits of a cell, or a digit's places in a house.
  // A choice of two is a strong link.
  struct Choice {
    std::vector<int> members;
    int rule;
  };

  // `masks` has the candidates of each cell, and 0 for a filled one.
  Graph(const Rules& rules, const std::vector<uint32_t>& masks, Links links);

  int count() const { return static_cast<int>(candidates.size()); }

  std::vector<Candidate> candidates;
  std::vector<Choice> choices;

 private:
  void add_group(const std::vector<int>& members, int rule, bool is_choice);
  void exclude(int a, int b, int rule);
};

}  // namespace gridfold::chains

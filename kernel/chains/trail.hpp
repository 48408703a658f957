// What follows from one assumption. Every kind of chain is read off these trails.
#pragma once

#include <vector>

#include "graph.hpp"

namespace gridfold::chains {

// A fact says that a candidate is true or false: twice its number, plus 1 if true.
using Fact = int;
constexpr Fact is_true(int candidate) { return 2 * candidate + 1; }
constexpr Fact is_false(int candidate) { return 2 * candidate; }
constexpr Fact opposite(Fact fact) { return fact ^ 1; }
constexpr int candidate_of(Fact fact) { return fact >> 1; }
constexpr bool affirms(Fact fact) { return fact & 1; }

// One line of a proof. `because` gives the places of the earlier lines that it rests on.
struct Line {
  int cell;
  int digit;
  bool holds;
  int rule;
  std::vector<int> because;
};

class Trail {
 public:
  // A dynamic trail remembers what it has ruled out, so that any choice may come down to its
  // last member, and it ends at the first contradiction. A static one uses strong links only.
  Trail(const Graph& graph, bool dynamic);

  // Forgets the last assumption, and finds what follows from this one, nearest first.
  void follow(Fact assumption);

  const std::vector<Fact>& facts() const { return facts_; }
  bool has(Fact fact) const { return causes_[fact].depth > 0; }
  // Whether the trail ended because its last fact denies an earlier one.
  bool contradicts() const { return contradicts_; }
  // The fact that was the last one needed for this.
  Fact parent(Fact fact) const { return causes_[fact].parent; }
  // The length of the line of parents, both ends counted. It is never more than the weight.
  int depth(Fact fact) const { return causes_[fact].depth; }
  // How many facts this one rests on, itself included.
  int weight(Fact fact);
  // The facts that `goals` rest on, in the order in which they were found.
  std::vector<Line> proof(const std::vector<Fact>& goals);

 private:
  struct Cause {
    int depth = 0;
    Fact parent = 0;
    int rule = kAssumed;
    const Graph::Choice* last_of = nullptr;  // the choice whose other members are all false
  };

  void add(Fact fact, Cause cause);
  void exclude_rivals(Fact placed);
  void take_last_members(Fact removed);
  void gather(Fact goal);
  void forget_gathered();
  template <class Visit>
  void each_premise(Fact fact, Visit visit) const;

  const Graph& graph_;
  bool dynamic_;
  bool contradicts_ = false;
  std::vector<Fact> facts_;
  std::vector<Cause> causes_;

  // For each choice: how many members are left, and the exclusive or of their numbers,
  // which names the last one without a search.
  struct Left {
    int count = 0;
    int members = 0;
  };
  std::vector<Left> left_, left_at_start_;

  std::vector<Fact> gathered_;
  std::vector<char> is_gathered_;
};

}  // namespace gridfold::chains

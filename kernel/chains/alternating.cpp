// Chains of strong and weak links in turn: if the first candidate is false, the last is true.
#include "findings.hpp"

namespace gridfold::chains {
namespace {

// A set of candidates that is quick to empty.
class Marks {
 public:
  explicit Marks(const Graph& graph) : graph_(graph), stamps_(graph.count()) {}

  void clear() { ++now_; }
  bool has(int candidate) const { return stamps_[candidate] == now_; }
  void add(int candidate) { stamps_[candidate] = now_; }
  void add_rivals(int candidate) {
    for (const auto& link : graph_.candidates[candidate].excludes) add(link.other);
  }
  // Notes that each marked rival of `candidate` is false.
  void rule_out_rivals(int candidate, std::vector<Fact>& conclusions) const {
    for (const auto& link : graph_.candidates[candidate].excludes)
      if (has(link.other)) conclusions.push_back(is_false(link.other));
  }

 private:
  const Graph& graph_;
  std::vector<uint64_t> stamps_;
  uint64_t now_ = 1;
};

// Calls `visit(trail, first, last, rivals of first)` for the shortest chain between each two ends.
template <class Visit>
void each_chain(const Graph& graph, const Poll& poll, Visit visit) {
  Trail trail(graph, false);
  Marks rivals(graph);
  for (int first = 0; first < graph.count(); ++first) {
    poll();
    trail.follow(is_false(first));
    rivals.clear();
    rivals.add_rivals(first);
    for (Fact fact : trail.facts())
      if (affirms(fact)) visit(trail, first, candidate_of(fact), rivals);
  }
}

// The chain's candidates from the last to the first, so those at even places are true.
std::vector<int> candidates_on(const Trail& trail, int last) {
  std::vector<int> path;
  Fact fact = is_true(last);
  for (int left = trail.depth(fact); left > 0; --left, fact = trail.parent(fact))
    path.push_back(candidate_of(fact));
  return path;
}

}  // namespace

// One end is true, so whatever both exclude is false; if the ends are one candidate, it is true.
void find_chains(const Graph& graph, Findings& findings, const Poll& poll) {
  std::vector<Fact> conclusions;
  each_chain(graph, poll, [&](Trail& trail, int first, int last, const Marks& rivals) {
    int length = trail.depth(is_true(last));
    conclusions.clear();
    if (first == last) {
      conclusions.push_back(is_true(first));
    } else {
      rivals.rule_out_rivals(last, conclusions);
      std::ranges::sort(conclusions);
      length += 2;  // the scale starts and ends at the candidate that is removed
    }
    if (conclusions.empty() || length >= findings.to_beat(conclusions)) return;
    findings.keep(conclusions, {length, {trail.proof({is_true(last)})}});
  });
}

// If the ends exclude each other, every second candidate around the loop is true, one way or
// the other. Whatever is excluded both ways is false.
void find_loops(const Graph& graph, Findings& findings, const Poll& poll) {
  Marks excluded(graph);
  each_chain(graph, poll, [&](Trail& trail, int, int last, const Marks& rivals) {
    const int length = trail.depth(is_true(last));
    if (length < 4 || !rivals.has(last)) return;
    const auto path = candidates_on(trail, last);

    std::vector<Fact> conclusions;
    excluded.clear();
    for (int i = 0; i < length; i += 2) excluded.add_rivals(path[i]);
    for (int i = 1; i < length; i += 2) excluded.rule_out_rivals(path[i], conclusions);
    std::ranges::sort(conclusions);
    conclusions.erase(std::unique(conclusions.begin(), conclusions.end()), conclusions.end());
    if (conclusions.empty() || length >= findings.to_beat(conclusions)) return;
    findings.keep(conclusions, {length, {trail.proof({is_true(last)})}});
  });
}

}  // namespace gridfold::chains

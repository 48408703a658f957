#include "trail.hpp"

#include <algorithm>

namespace gridfold::chains {

Trail::Trail(const Graph& graph, bool dynamic)
    : graph_(graph), dynamic_(dynamic), causes_(2 * graph.count()), is_gathered_(causes_.size()) {
  for (const auto& choice : graph.choices) {
    Left& left = left_at_start_.emplace_back();
    for (int member : choice.members) left = {left.count + 1, left.members ^ member};
  }
  left_ = left_at_start_;
}

void Trail::follow(Fact assumption) {
  for (Fact fact : facts_) causes_[fact].depth = 0;
  facts_.clear();
  contradicts_ = false;
  if (dynamic_) left_ = left_at_start_;

  add(assumption, {.depth = 1});
  if (affirms(assumption)) exclude_rivals(assumption);
  for (size_t next = 0; next < facts_.size() && !contradicts_; ++next)
    if (!affirms(facts_[next])) take_last_members(facts_[next]);
}

void Trail::add(Fact fact, Cause cause) {
  causes_[fact] = cause;
  facts_.push_back(fact);
  contradicts_ = dynamic_ && has(opposite(fact));
}

void Trail::exclude_rivals(Fact placed) {
  for (const auto [rival, rule] : graph_.candidates[candidate_of(placed)].excludes) {
    if (contradicts_) return;
    if (!has(is_false(rival))) add(is_false(rival), {depth(placed) + 1, placed, rule});
  }
}

void Trail::take_last_members(Fact removed) {
  const int candidate = candidate_of(removed);
  const size_t first_new = facts_.size();
  for (int number : graph_.candidates[candidate].choices) {
    const Left left{left_[number].count - 1, left_[number].members ^ candidate};
    if (dynamic_) left_[number] = left;
    if (left.count != 1 || has(is_true(left.members))) continue;
    const Graph::Choice& choice = graph_.choices[number];
    add(is_true(left.members), {depth(removed) + 1, removed, choice.rule, &choice});
    if (contradicts_) return;
  }
  for (size_t i = first_new, end = facts_.size(); i < end; ++i) exclude_rivals(facts_[i]);
}

template <class Visit>
void Trail::each_premise(Fact fact, Visit visit) const {
  const Cause& cause = causes_[fact];
  if (cause.last_of) {
    for (int member : cause.last_of->members)
      if (member != candidate_of(fact)) visit(is_false(member));
  } else if (cause.rule != kAssumed) {
    visit(cause.parent);
  }
}

void Trail::gather(Fact goal) {
  const auto take = [&](Fact fact) {
    if (is_gathered_[fact]) return;
    is_gathered_[fact] = true;
    gathered_.push_back(fact);
  };
  size_t next = gathered_.size();
  for (take(goal); next < gathered_.size(); ++next) each_premise(gathered_[next], take);
}

void Trail::forget_gathered() {
  for (Fact fact : gathered_) is_gathered_[fact] = false;
  gathered_.clear();
}

int Trail::weight(Fact fact) {
  forget_gathered();
  gather(fact);
  return static_cast<int>(gathered_.size());
}

std::vector<Line> Trail::proof(const std::vector<Fact>& goals) {
  forget_gathered();
  for (Fact goal : goals) gather(goal);
  std::vector<Fact> stated;
  std::vector<Line> lines;
  for (Fact fact : facts_) {
    if (!is_gathered_[fact]) continue;
    const auto& candidate = graph_.candidates[candidate_of(fact)];
    Line line{candidate.cell, candidate.digit + 1, affirms(fact), causes_[fact].rule, {}};
    each_premise(fact, [&](Fact premise) {
      line.because.push_back(static_cast<int>(std::ranges::find(stated, premise) - stated.begin()));
    });
    stated.push_back(fact);
    lines.push_back(std::move(line));
    if (lines.size() == gathered_.size()) break;
  }
  return lines;
}

}  // namespace gridfold::chains

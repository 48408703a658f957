// What the searches give back: for each conclusion, its shortest proof.
#pragma once

#include <algorithm>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "trail.hpp"

namespace gridfold::chains {

struct Finding {
  // How many facts the proof takes, counted as the rating scale counts them.
  int length;
  // A proof from each assumption. One of the assumptions is true, unless there is only one.
  std::vector<std::vector<Line>> branches;
  // The rule of the choice whose members were assumed in turn, if there is one.
  std::optional<int> split = std::nullopt;
  // Cell, digit, and whether it is placed or removed.
  std::vector<std::tuple<int, int, bool>> conclusions = {};
};

class Findings {
 public:
  explicit Findings(const Graph& graph) : graph_(graph) {}

  // The length that a proof of these facts must stay under to be worth keeping.
  int to_beat(const std::vector<Fact>& conclusions) const {
    const auto known = best_.find(conclusions);
    return known == best_.end() ? std::numeric_limits<int>::max() : known->second.length;
  }

  void keep(const std::vector<Fact>& conclusions, Finding finding) {
    for (Fact fact : conclusions) {
      const auto& candidate = graph_.candidates[candidate_of(fact)];
      finding.conclusions.emplace_back(candidate.cell, candidate.digit + 1, affirms(fact));
    }
    best_.insert_or_assign(conclusions, std::move(finding));
  }

  // Shortest first, and among equals the one that concludes most.
  std::vector<Finding> sorted() && {
    std::vector<Finding> all;
    for (auto& [conclusions, finding] : best_) all.push_back(std::move(finding));
    std::ranges::stable_sort(all, {}, [](const Finding& finding) {
      return std::pair(finding.length, -std::ssize(finding.conclusions));
    });
    return all;
  }

 private:
  const Graph& graph_;
  std::map<std::vector<Fact>, Finding> best_;
};

// Called before each assumption; it throws to end the search.
using Poll = std::function<void()>;

// alternating.cpp
void find_chains(const Graph& graph, Findings& findings, const Poll& poll);
void find_loops(const Graph& graph, Findings& findings, const Poll& poll);

// forcing.cpp
void find_contradictions(const Graph& graph, Findings& findings, const Poll& poll);
void find_cell_forcing(const Graph& graph, Findings& findings, const Poll& poll);
void find_region_forcing(const Graph& graph, Findings& findings, const Poll& poll);
// Only where the first place is in a cell of three or more candidates, as on the rating scale.
void find_scale_region_forcing(const Graph& graph, Findings& findings, const Poll& poll);
void find_dynamic_forcing(const Graph& graph, Findings& findings, const Poll& poll);

}  // namespace gridfold::chains

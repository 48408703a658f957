// Proofs by cases: an assumption that contradicts itself, or a fact that holds in every case.
#include <span>

#include "findings.hpp"

namespace gridfold::chains {
namespace {

bool is_cell(const Graph::Choice& choice) { return choice.rule == kSameCell; }

void keep_contradiction(Trail& trail, Findings& findings) {
  if (!trail.contradicts()) return;
  const Fact clash = trail.facts().back();
  const std::vector conclusion{opposite(trail.facts().front())};
  const int length = trail.weight(clash) + trail.weight(opposite(clash));
  if (length < findings.to_beat(conclusion))
    findings.keep(conclusion, {length, {trail.proof({clash, opposite(clash)})}});
}

// One of the trails starts from the truth, so a fact that they all reach is true.
void keep_shared_facts(std::span<Trail> cases, std::optional<int> split, Findings& findings) {
  std::vector<Fact> conclusion(1);
  for (Fact fact : cases.front().facts()) {
    if (!std::ranges::all_of(cases, [&](const Trail& trail) { return trail.has(fact); })) continue;
    conclusion[0] = fact;
    const int to_beat = findings.to_beat(conclusion);
    int at_least = 0;
    for (const Trail& trail : cases) at_least += trail.depth(fact);
    if (at_least >= to_beat) continue;

    Finding finding{0, {}, split};
    for (Trail& trail : cases) finding.length += trail.weight(fact);
    if (finding.length >= to_beat) continue;
    for (Trail& trail : cases) finding.branches.push_back(trail.proof({fact}));
    findings.keep(conclusion, std::move(finding));
  }
}

// Tries each member of each choice that is wanted.
template <class Wanted>
void split_choices(const Graph& graph, bool dynamic, Wanted wanted, Findings& findings,
                   const Poll& poll) {
  std::vector<Trail> trails;
  for (const auto& choice : graph.choices) {
    if (!wanted(choice)) continue;
    const auto& [members, rule] = choice;
    while (trails.size() < members.size()) trails.emplace_back(graph, dynamic);
    for (size_t i = 0; i < members.size(); ++i) {
      poll();
      trails[i].follow(is_true(members[i]));
    }
    keep_shared_facts(std::span(trails).first(members.size()), rule, findings);
  }
}

// Calls `visit` with the dynamic trails of each candidate, taken as true and as false.
template <class Visit>
void try_both_ways(const Graph& graph, const Poll& poll, Visit visit) {
  Trail trails[] = {{graph, true}, {graph, true}};
  for (int candidate = 0; candidate < graph.count(); ++candidate) {
    poll();
    trails[0].follow(is_true(candidate));
    trails[1].follow(is_false(candidate));
    visit(std::span<Trail>(trails));
  }
}

}  // namespace

void find_contradictions(const Graph& graph, Findings& findings, const Poll& poll) {
  try_both_ways(graph, poll, [&](std::span<Trail> trails) {
    for (Trail& trail : trails) keep_contradiction(trail, findings);
  });
}

void find_cell_forcing(const Graph& graph, Findings& findings, const Poll& poll) {
  split_choices(graph, false, is_cell, findings, poll);
}

void find_region_forcing(const Graph& graph, Findings& findings, const Poll& poll) {
  split_choices(graph, false, std::not_fn(is_cell), findings, poll);
}

void find_scale_region_forcing(const Graph& graph, Findings& findings, const Poll& poll) {
  std::vector<char> in_wide_cell(graph.count());
  for (const auto& choice : graph.choices)
    if (is_cell(choice) && choice.members.size() > 2)
      for (int member : choice.members) in_wide_cell[member] = true;
  const auto wanted = [&](const Graph::Choice& choice) {
    return !is_cell(choice) && in_wide_cell[choice.members.front()];
  };
  split_choices(graph, false, wanted, findings, poll);
}

void find_dynamic_forcing(const Graph& graph, Findings& findings, const Poll& poll) {
  try_both_ways(graph, poll, [&](std::span<Trail> trails) {
    for (Trail& trail : trails) keep_contradiction(trail, findings);
    keep_shared_facts(trails, std::nullopt, findings);
  });
  split_choices(graph, true, [](const Graph::Choice&) { return true; }, findings, poll);
}

}  // namespace gridfold::chains

#include "clauses.hpp"

#include <utility>

namespace general {

Clauses::Clauses(int cells) : room_(8 * cells), watchers_(cells) {}

std::uint32_t Clauses::add(std::span<const Literal> literals, int glue) {
  const auto clause = std::uint32_t(clauses_.size());
  clauses_.push_back({std::uint32_t(literals_.size()), std::uint16_t(literals.size()),
                      std::uint16_t(glue), false});
  literals_.insert(literals_.end(), literals.begin(), literals.end());
  if (literals.size() > 1)
    for (int i : {0, 1})
      watchers_[literals[i].cell].push_back({literals[i].digits, clause, literals[1 - i]});
  return clause;
}

bool Clauses::narrow(Board& board, Cell cell) {
  auto& watchers = watchers_[cell];
  const Mask candidates = board[cell];
  for (std::size_t i = watchers.size(); i-- > 0;) {
    Watcher& watcher = watchers[i];
    if (bool(watcher.digits & candidates) | !(board[watcher.other.cell] & ~watcher.other.digits))
      continue;
    const Clause& clause = clauses_[watcher.clause];
    Literal* const first = &literals_[clause.start];
    if (first[0].cell == cell) std::swap(first[0], first[1]);
    watcher.other = first[0];
    if (!(board[first->cell] & ~first->digits)) continue;

    Literal* const end = first + clause.length;
    Literal* const open =
        std::find_if(first + 2, end, [&](Literal each) { return board[each.cell] & each.digits; });
    if (open == end) {
      if (!board.narrow(first->cell, first->digits, {Reason::clause, 0, watcher.clause}))
        return false;
      continue;
    }
    std::swap(first[1], *open);
    watchers_[first[1].cell].push_back({first[1].digits, watcher.clause, first[0]});
    watcher = watchers.back();
    watchers.pop_back();
  }
  return true;
}

void Clauses::forget() {
  const auto literals = std::exchange(literals_, {});
  auto clauses = std::exchange(clauses_, {});
  for (auto& watchers : watchers_) watchers.clear();
  std::ranges::reverse(clauses);  // among equals, keep the newest
  std::ranges::stable_sort(clauses, {}, [](const Clause& clause) {
    return clause.used ? clause.glue : 2 * clause.glue;
  });
  clauses.resize(clauses.size() / 2);
  constexpr std::size_t most_room = 100'000;
  room_ = std::min(room_ + watchers_.size() / 4, most_room);
  for (const Clause& clause : clauses) add({&literals[clause.start], clause.length}, clause.glue);
}

}  // namespace general

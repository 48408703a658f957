// Two walks take turns on one puzzle, and the first to finish answers.
//
// The plain walk is quicker at each step, and best for counting and for the hardest small grids.
// The learning walk escapes the traps that the plain one can fall into, so it gets a turn whenever
// that one has met many dead ends in a row. Turns are measured in steps, never in time.
#include "search.hpp"

#include <stdexcept>

#include "walk.hpp"

namespace general {
namespace {

class Search {
 public:
  Search(const Model& model, std::span<const Mask> masks, const Request& request)
      : model_(model), masks_(masks), request_(request) {}

  Outcome run() {
    if (request_.patience == 0) {
      while (step(learner())) continue;
      return outcome();
    }
    const std::uint64_t turn = 4 * std::min<std::uint64_t>(request_.patience, 1'000);
    plain_.emplace(model_, masks_, request_, false);
    std::uint64_t patience = request_.patience, last_turn = 0;
    while (step(*plain_)) {
      last_turn = std::min(last_turn, plain_->dead_ends());
      if (plain_->dead_ends() - last_turn < patience) continue;
      last_turn = plain_->dead_ends();
      for (std::uint64_t steps = 0; steps < turn; ++steps)
        if (!step(learner())) return outcome();
      // On a small grid, learning that has not paid soon seldom does.
      if (model_.size <= 9 && patience < 20'000) patience += patience / 2;
    }
    return outcome();
  }

 private:
  Walk& learner() {
    return learner_ ? *learner_ : learner_.emplace(model_, masks_, request_, true);
  }

  std::uint64_t guesses() const {
    return (plain_ ? plain_->outcome().guesses : 0) + (learner_ ? learner_->outcome().guesses : 0);
  }

  bool step(Walk& walk) {
    latest_ = &walk;
    stopped_ = ++steps_ % 32 == 0 && request_.should_stop();
    return !stopped_ && walk.step(guesses() < request_.effort);
  }

  // That of the walk that finished or, if neither did, of the one that found more.
  Outcome outcome() const {
    Outcome outcome = latest_->outcome();
    const bool gave_up = stopped_ || outcome.gave_up;
    for (const auto* walk : {&plain_, &learner_})
      if (gave_up && *walk && (*walk)->outcome().total > outcome.total)
        outcome = (*walk)->outcome();
    outcome.gave_up = gave_up;
    outcome.guesses = guesses();
    return outcome;
  }

  const Model& model_;
  std::span<const Mask> masks_;
  const Request& request_;
  std::optional<Walk> plain_, learner_;
  const Walk* latest_ = nullptr;
  std::uint64_t steps_ = 0;
  bool stopped_ = false;
};

}  // namespace

Outcome search(const Model& model, std::span<const Mask> masks, const Request& request) {
  if (masks.size() != model.links.size()) throw std::invalid_argument("each cell needs one mask");
  if (!request.prefer.empty() && request.prefer.size() != masks.size())
    throw std::invalid_argument("each cell needs one preference");
  if (request.limit == 0) throw std::invalid_argument("the limit must be at least 1");
  return Search(model, masks, request).run();
}

}  // namespace general

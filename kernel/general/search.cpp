// Depth-first search that starts to learn when it is stuck.
//
// A guess puts a digit in a cell. Once all below it is counted, it is *reversed*: the digit is taken
// out instead. The deepest reversed guess is the *floor*. Learning jumps back and restarts freely
// above the floor, where nothing has been counted yet, and never below it; so each solution is
// counted once, with no need to keep it.
#include "search.hpp"

#include <stdexcept>

#include "learning.hpp"
#include "propagation.hpp"

namespace general {
namespace {

class Search {
 public:
  Search(const Model& model, const Request& request)
      : model_(model),
        request_(request),
        board_(model.size, int(model.houses.size())),
        clauses_(int(model.links.size())),
        propagation_(model, board_, clauses_),
        branching_(model, request.prefer) {
    outcome_.seen.resize(model.links.size());
  }

  Outcome run(std::span<const Mask> masks) && {
    for (Cell cell = 0; cell < masks.size(); ++cell)
      if (!board_.narrow(cell, masks[cell] & model_.allowed[cell], {Reason::choice})) return outcome_;
    propagation_.wake_all();
    if (!propagation_.settle(0)) return outcome_;
    branching_.skip_solved(board_);
    for (std::uint64_t steps = 1; step(); ++steps) {
      if (steps % 32 == 0 && request_.should_stop()) {
        outcome_.gave_up = true;
        break;
      }
    }
    return std::move(outcome_);
  }

 private:
  struct Level {
    Guess guess;
    bool reversed;
  };

  // Each of these returns false when the search is over.

  bool step() {
    if (!alive_) return recover();
    const auto guess = branching_.choose(board_);
    if (!guess) return count_solution() && reverse_last_guess();
    if (outcome_.guesses++ == request_.effort) {
      outcome_.gave_up = true;
      return false;
    }
    open_level({*guess, false});
    return true;
  }

  bool count_solution() {
    const auto solution = board_.candidates();
    if (outcome_.examples.size() < 2) outcome_.examples.emplace_back(solution.begin(), solution.end());
    for (std::size_t cell = 0; cell < solution.size(); ++cell) outcome_.seen[cell] |= solution[cell];
    dead_ends_ = 0;
    return ++outcome_.total < request_.limit;
  }

  bool reverse_last_guess() {
    int level = board_.level();
    while (level > 0 && levels_[level - 1].reversed) --level;
    if (level == 0) return false;
    const Guess guess = levels_[level - 1].guess;
    return_to(level - 1);
    floor_ = level;
    open_level({guess, true});
    return true;
  }

  bool recover() {
    if (board_.level() == 0) return false;
    if (!learning_ && ++dead_ends_ > request_.patience) {
      learning_.emplace(model_, board_, clauses_, branching_);
      if (outcome_.total == 0) {
        return_to(floor_ = 0);
        return true;
      }
    }
    if (learning_ && board_.level() > floor_) return learn();
    branching_.blame(levels_.back().guess.cell);
    branching_.blame(board_.trail().back().cell);
    branching_.age(10);
    return reverse_last_guess();
  }

  bool learn() {
    const auto lesson = learning_->analyse(floor_);
    branching_.age(5);
    if (!lesson) {
      return_to(floor_);
      return reverse_last_guess();
    }
    const int level = std::max(lesson->level, floor_);
    branching_.remember(board_.trail().subspan(board_.start_of(level + 1)));
    return_to(level);
    const Literal forced = lesson->literals[0];
    narrow(forced.cell, forced.digits, {Reason::clause, 0, clauses_.add(lesson->literals, lesson->glue)});
    if ((++lessons_ >= next_restart_ || clauses_.size() > room_) && alive_) restart();
    return true;
  }

  void restart() {
    return_to(floor_);
    // Luby's sequence, 1 1 2 1 1 2 4 ..., by Knuth's "reluctant doubling".
    if ((run_ & (0 - run_)) == stride_) ++run_, stride_ = 1;
    else stride_ *= 2;
    next_restart_ = lessons_ + 100 * stride_;
    if (clauses_.size() > room_) {
      clauses_.forget();
      room_ = std::min<std::size_t>(room_ + 200, 100000);
    }
  }

  void open_level(Level level) {
    board_.open_level();
    levels_.push_back(level);
    const Mask digit = bit(level.guess.digit);
    narrow(level.guess.cell, level.reversed ? ~digit : digit, {Reason::choice});
  }

  void narrow(Cell cell, Mask allowed, Reason reason) {
    const std::size_t next = board_.trail().size();
    alive_ = board_.narrow(cell, allowed, reason) && propagation_.settle(next);
  }

  void return_to(int level) {
    alive_ |= level < board_.level();
    board_.return_to(level);
    levels_.resize(level);
    if (learning_) learning_->rewind();
  }

  const Model& model_;
  const Request& request_;
  Board board_;
  Clauses clauses_;
  Propagation propagation_;
  Branching branching_;
  std::optional<Learning> learning_;

  std::vector<Level> levels_;
  int floor_ = 0;
  bool alive_ = true;
  std::uint64_t dead_ends_ = 0, lessons_ = 0, next_restart_ = 100, run_ = 1, stride_ = 1;
  std::size_t room_ = 4000;
  Outcome outcome_;
};

}  // namespace

Outcome search(const Model& model, std::span<const Mask> masks, const Request& request) {
  if (masks.size() != model.links.size()) throw std::invalid_argument("each cell needs one mask");
  if (!request.prefer.empty() && request.prefer.size() != masks.size())
    throw std::invalid_argument("each cell needs one preference");
  if (request.limit == 0) throw std::invalid_argument("the limit must be at least 1");
  return Search(model, request).run(masks);
}

}  // namespace general

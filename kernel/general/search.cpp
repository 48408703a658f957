// Depth-first search that starts to learn when it is stuck.
//
// A guess puts a digit in a cell. Once all below it is counted it is *reversed*: the digit is taken
// out instead. The deepest reversed guess is the *floor*. Learning jumps back and restarts freely
// above the floor, where nothing has been counted yet, and never below it; so each solution is
// counted once, with no need to keep it.
#include "search.hpp"

#include <stdexcept>

#include "learning.hpp"
#include "propagation.hpp"
#include "ratings.hpp"

namespace general {
namespace {

// When to restart: after 1, 1, 2, 1, 1, 2, 4 ... units of lessons, which is Luby's sequence.
class Restarts {
 public:
  bool is_due() {
    if (++lessons_ < 50 * stride_) return false;
    if ((run_ & (0 - run_)) == stride_)
      ++run_, stride_ = 1;
    else
      stride_ *= 2;
    lessons_ = 0;
    return true;
  }

 private:
  std::uint64_t lessons_ = 0, run_ = 1, stride_ = 1;
};

class Search {
 public:
  Search(const Model& model, const Request& request)
      : model_(model),
        request_(request),
        board_(model.size, int(model.houses.size())),
        clauses_(int(model.links.size())),
        propagation_(model, board_, clauses_),
        ratings_(model.size) {
    outcome_.seen.resize(model.links.size());
  }

  Outcome run(std::span<const Mask> masks) && {
    bool going = start(masks);
    for (std::uint64_t steps = 1; going; ++steps)
      going = steps % 32 == 0 && request_.should_stop() ? give_up() : step();
    return std::move(outcome_);
  }

 private:
  struct Level {
    Candidate guess;
    bool reversed;
  };

  // Each method that returns a bool returns false when the search is over.

  bool start(std::span<const Mask> masks) {
    for (Cell cell = 0; cell < masks.size(); ++cell)
      if (!board_.narrow(cell, masks[cell] & model_.allowed[cell], {Reason::choice})) return false;
    propagation_.wake_all();
    if (!propagation_.settle(0)) return false;
    for (Cell cell = 0; cell < masks.size(); ++cell)
      if (several(board_[cell])) open_cells_.push_back(cell);
    if (request_.patience == 0) start_learning();
    return true;
  }

  bool step() {
    if (!alive_) return recover();
    auto guess = learning_ ? learning_->activity().choose(board_, open_cells_)
                           : ratings_.choose(board_, open_cells_);
    if (!guess) return count_solution() && reverse_last_guess();
    if (outcome_.guesses == request_.effort) return give_up();
    ++outcome_.guesses;
    if (!request_.prefer.empty())
      if (const Mask preferred = board_[guess->cell] & request_.prefer[guess->cell])
        guess->digit = lowest(preferred);
    open_level({*guess, false});
    return true;
  }

  bool give_up() {
    outcome_.gave_up = true;
    return false;
  }

  bool count_solution() {
    const auto solution = board_.candidates();
    if (outcome_.examples.size() < 2)
      outcome_.examples.emplace_back(solution.begin(), solution.end());
    for (std::size_t cell = 0; cell < solution.size(); ++cell)
      outcome_.seen[cell] |= solution[cell];
    dead_ends_ = 0;
    return ++outcome_.total < request_.limit;
  }

  bool reverse_last_guess() {
    int level = board_.level();
    while (level > 0 && levels_[level - 1].reversed) --level;
    if (level == 0) return false;
    const Candidate guess = levels_[level - 1].guess;
    return_to(level - 1);
    floor_ = level;
    open_level({guess, true});
    return true;
  }

  bool recover() {
    if (learning_ && board_.level() > floor_) return learn();
    if (!reverse_last_guess()) return false;
    if (learning_ || ++dead_ends_ < request_.patience) return true;
    start_learning();
    if (outcome_.total == 0) start_over();
    return true;
  }

  void start_learning() { learning_.emplace(model_, board_, clauses_); }

  // Early guesses were made knowing little. With nothing counted they can all be undone, and each
  // reversed one kept as a clause: not both this and the guesses before it.
  void start_over() {
    const std::vector<Level> path = levels_;
    return_to(floor_ = 0);
    std::vector<Literal> clause;
    for (const auto [guess, reversed] : path) {
      clause.insert(clause.begin(), {guess.cell, below(model_.size) & ~bit(guess.digit)});
      if (!reversed) continue;
      if (clause.size() > 1) clauses_.add(clause, int(clause.size()));
      clause.erase(clause.begin());
    }
    for (const auto [guess, reversed] : path) {
      if (!reversed || !alive_) break;
      narrow(guess.cell, ~bit(guess.digit), {Reason::choice});
    }
  }

  bool learn() {
    const auto lesson = learning_->analyse(floor_);
    if (!lesson) {
      return_to(floor_);
      return reverse_last_guess();
    }
    return_to(std::max(lesson->level, floor_));
    const Literal forced = lesson->literals[0];
    const std::uint32_t clause = clauses_.add(lesson->literals, lesson->glue);
    narrow(forced.cell, forced.digits, {Reason::clause, 0, clause});
    if (alive_ && (restarts_.is_due() || clauses_.is_full())) {
      return_to(floor_);
      if (clauses_.is_full()) clauses_.forget();
    }
    return true;
  }

  void open_level(Level level) {
    board_.open_level();
    levels_.push_back(level);
    const Mask digit = bit(level.guess.digit);
    narrow(level.guess.cell, level.reversed ? ~digit : digit, {Reason::choice});
    if (!learning_) ratings_.note(board_, level.guess, level.reversed, alive_);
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
  Ratings ratings_;
  std::optional<Learning> learning_;
  Restarts restarts_;

  Cells open_cells_;  // before any guess
  std::vector<Level> levels_;
  int floor_ = 0;
  bool alive_ = true;
  std::uint64_t dead_ends_ = 0;  // since the last solution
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

// What dead ends have taught. A clause says that at least one of its cells takes one of the digits
// listed for it. Every clause follows from the rules and givens, so any may be forgotten.
#pragma once

#include "board.hpp"

namespace general {

struct Literal {
  Cell cell;
  Mask digits;
};

class Clauses {
 public:
  explicit Clauses(int cells);

  std::size_t size() const { return clauses_.size(); }
  std::span<const Literal> operator[](std::uint32_t clause) const {
    return {literals_.data() + clauses_[clause].start, clauses_[clause].length};
  }

  // The first two literals must be the last to have failed. `glue` is how many levels they all
  // span: the fewer, the more useful the clause.
  std::uint32_t add(std::span<const Literal> literals, int glue);
  void note_use(std::uint32_t clause) { clauses_[clause].used = true; }

  // Enforces each clause that a change in `cell` has left with one literal; false at a dead end.
  bool narrow(Board& board, Cell cell);

  bool is_full() const { return clauses_.size() > room_; }

  // Drops the less useful half, and numbers the rest anew.
  void forget();

 private:
  struct Clause {
    std::uint32_t start;
    std::uint16_t length, glue;
    bool used;
  };
  // A clause is looked at only when one of its first two literals fails.
  struct Watcher {
    Mask digits;
    std::uint32_t clause;
    Literal other;  // if this holds, so does the clause
  };

  std::size_t room_;
  std::vector<Literal> literals_;
  std::vector<Clause> clauses_;
  std::vector<std::vector<Watcher>> watchers_;  // by cell
};

}  // namespace general

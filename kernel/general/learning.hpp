// Turns a dead end into a clause.
//
// A *nogood* is a set of removals that no solution survives; the first is "all digits of the
// emptied cell". Its latest removal is replaced by those that caused it, again and again, until
// just one cell has lost anything at the latest level. The clause says that one of them must stay.
#pragma once

#include "activity.hpp"
#include "clauses.hpp"

namespace general {

struct Lesson {
  std::span<const Literal> literals;  // the first is forced on return to `level`
  int level;
  int glue;
};

class Learning {
 public:
  Learning(const Model& model, const Board& board, Clauses& clauses);

  const Activity& activity() const { return activity_; }

  // Levels up to `floor` are taken as given. Nothing if they are themselves the dead end.
  std::optional<Lesson> analyse(int floor);

  // Must be told when the trail has been cut back.
  void rewind() { indexed_ = std::min(indexed_, board_.trail().size()); }

 private:
  using Time = std::uint16_t;  // an index into the trail
  enum Verdict : std::uint8_t { unknown, implied, needed };

  void index_trail();
  Time time_of(Cell cell, int digit) const { return times_[cell * model_.size + digit]; }
  Time latest(Cell cell, Mask digits) const;
  template <class Visit>
  bool all_causes(Time time, Mask digits, Visit visit) const;
  Mask ruled_out_by(const Removal& removal) const;
  std::optional<Cell> resolve(int floor);
  bool follows(Time time, int depth);
  void shorten(Cell forced);
  Lesson lesson();

  const Model& model_;
  const Board& board_;
  Clauses& clauses_;
  Activity activity_;

  std::vector<Time> times_;  // by cell and digit: when it went
  std::vector<int> levels_;  // by time
  std::size_t indexed_ = 0;  // how much of the trail those two cover

  std::vector<Mask> nogood_;  // by cell
  Cells involved_;            // each cell that has been in it
  std::vector<bool> is_involved_;
  std::vector<Verdict> verdicts_;  // by time
  std::vector<bool> has_level_;
  int floor_ = 0;
  std::vector<Literal> literals_;
};

}  // namespace general

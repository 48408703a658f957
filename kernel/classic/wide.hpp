// A depth-first search in every lane, each on a puzzle of its own.
//
// A cycle sweeps all lanes until enough of them have died, solved or stalled; then each of
// those takes its next node. When the puzzles run out, idle lanes take over waiting nodes of
// busy ones. Such a *shared* puzzle meets its solutions in no fixed order, so if it has
// several, the single search finds the first again.
#pragma once

#include "guess_sliced.hpp"
#include "single.hpp"
#include "sweep.hpp"

namespace gridfold::classic::GRIDFOLD_ISA {

class WideSearch {
 public:
  explicit WideSearch(const Job& job) : job_(job) {
    for (int i = 0; i < kLanes; ++i) unused_tasks_[i] = &tasks_[i];
  }

  void run() {
    while (employ_idle_lanes()) {
      if (++cycles_since_poll_ >= kCyclesBetweenPolls) {
        if (!job_.keep_going(job_.context)) return abandon();
        cycles_since_poll_ = 0;
      }
      block_.slice();
      const Verdicts verdicts = sweep_until_worth_stopping();
      const bool in_bulk = count_lanes(verdicts.stalled) >= kWorthGuessingInBulk;
      if (in_bulk) guesses_.choose(block_);
      block_.unslice();
      for_each_lane(verdicts.solved, [&](int lane) { record_solution(lane); });
      for_each_lane(verdicts.stalled, [&](int lane) {
        branch(lane, in_bulk ? guesses_.cell(lane) : SlicedGuesses::kNoPair);
      });
      for_each_lane(verdicts.solved | verdicts.dead, [&](int lane) { backtrack(lane); });
    }
  }

 private:
  static constexpr unsigned kCyclesBetweenPolls = 4096;
  static constexpr int kUnwatchedSweeps = 2;
  static constexpr int kPercentLeftMoving = 40;
  static constexpr int kWorthGuessingInBulk = 16;

  struct Task {
    size_t puzzle;
    uint64_t count;
    uint32_t guesses;  // since the last solution
    int lanes;
    bool shared;
    bool over;  // enough solutions, or too many guesses
  };

  struct Lane {
    Task* task;
    int bottom, top;  // its nodes in waiting_
  };

  struct Verdicts {
    Lanes dead, solved, stalled;
  };

  Verdicts sweep_until_worth_stopping() {
    const int busy = count_lanes(busy_);
    Lanes alive = busy_;
    // A digit learns only of cells taken earlier in the sweep, so the order turns round each time.
    for (int i = 0; i < kUnwatchedSweeps; ++i)
      alive = Sweep<false>::run(block_, alive, upwards_ ^= true).alive;
    for (;;) {
      const Outcome outcome = Sweep<true>::run(block_, alive, upwards_ ^= true);
      alive = outcome.alive;
      const Lanes open = alive & ~outcome.solved, moving = open & outcome.moving;
      if (count_lanes(moving) * 100 <= busy * kPercentLeftMoving)
        return {busy_ & ~alive, outcome.solved, open & ~moving};
    }
  }

  void record_solution(int lane) {
    Task& task = *lanes_[lane].task;
    if (task.over) return;
    if (task.count++ == 0) {
      Node node;
      block_.get(lane, node);
      write_solution(node, job_, task.puzzle);
    }
    task.guesses = 0;
    // A shared puzzle goes on to a second solution: only a unique one is surely the first.
    task.over = task.count >= job_.limit && (task.count > 1 || !task.shared);
  }

  void branch(int lane, int cell) {
    Task& task = *lanes_[lane].task;
    if (task.over || (task.over = ++task.guesses > kPatience)) return backtrack(lane);
    Node& right = waiting_[lanes_[lane].top++][lane];
    block_.get(lane, right);
    if (cell == SlicedGuesses::kNoPair) cell = cell_to_guess(right);
    guess(cell, block_.words(lane), right);
  }

  void backtrack(int lane) {
    Lane& own = lanes_[lane];
    if (own.top > own.bottom && !own.task->over) return block_.put(lane, waiting_[--own.top][lane]);
    toggle_lane(busy_, lane);
    own.top = own.bottom;
    if (--own.task->lanes == 0) finish(*own.task);
  }

  void finish(Task& task) {
    uint64_t count = task.count < job_.limit ? task.count : job_.limit;
    const bool gave_up = task.guesses > kPatience;
    if (task.shared && (gave_up || task.count > 1)) {
      const uint64_t first = SingleSearch::run(job_, task.puzzle, 1);
      if (gave_up || first != 1)
        count = first | kUndecided, cycles_since_poll_ = kCyclesBetweenPolls;
    } else {
      if (count == 0) write_no_solution(job_, task.puzzle);
      if (gave_up) count |= kUndecided;
    }
    job_.counts[task.puzzle] = count;
    unused_tasks_[unused_++] = &task;
  }

  // False when there is nothing left to do.
  bool employ_idle_lanes() {
    int donor = 0;
    for_each_lane(~busy_, [&](int lane) {
      if (next_puzzle_ < job_.puzzles) {
        Task& task = *unused_tasks_[--unused_] = Task{next_puzzle_, 0, 0, 0, false, false};
        prefetch_solution(job_, next_puzzle_);
        read_puzzle(job_, next_puzzle_++, block_.words(lane));
        return start(lane, task);
      }
      while (donor < kLanes && !has_spare_node(lanes_[donor])) ++donor;
      if (donor == kLanes) return;
      Lane& giver = lanes_[donor];
      giver.task->shared = true;
      block_.put(lane, waiting_[giver.bottom++][donor]);
      start(lane, *giver.task);
    });
    return count_lanes(busy_) > 0;
  }

  static bool has_spare_node(Lane& lane) { return lane.top > lane.bottom && !lane.task->over; }

  GRIDFOLD_INLINE void start(int lane, Task& task) {
    ++task.lanes;
    lanes_[lane] = Lane{&task, 0, 0};
    toggle_lane(busy_, lane);
  }

  void abandon() {
    for_each_lane(busy_, [&](int lane) {
      const Task& task = *lanes_[lane].task;
      if (task.count == 0) write_no_solution(job_, task.puzzle);
      job_.counts[task.puzzle] = task.count | kUndecided;
    });
    for (; next_puzzle_ < job_.puzzles; ++next_puzzle_) {
      write_no_solution(job_, next_puzzle_);
      job_.counts[next_puzzle_] = kUndecided;
    }
  }

  Block block_;
  SlicedGuesses guesses_;
  Lanes busy_{};
  bool upwards_ = false;
  const Job job_;
  size_t next_puzzle_ = 0;
  unsigned cycles_since_poll_ = 0;
  Lane lanes_[kLanes] = {};
  Task tasks_[kLanes];
  Task* unused_tasks_[kLanes];
  int unused_ = kLanes;
  Node waiting_[kCells][kLanes];  // each guess fills a cell, so no stack is deeper
};

}  // namespace gridfold::classic::GRIDFOLD_ISA

// The classic search for the instruction set named by GRIDFOLD_ISA.
#include <memory>

#include "wide.hpp"

namespace gridfold::classic::GRIDFOLD_ISA {

// A sweep costs the same for one lane as for all, so a few puzzles go faster one by one.
constexpr size_t kFewPuzzles = 4;

void search(const Job& job) {
  if (job.puzzles > kFewPuzzles || job.limit > 2) return std::make_unique<WideSearch>(job)->run();
  for (size_t puzzle = 0; puzzle < job.puzzles; ++puzzle)
    job.counts[puzzle] = SingleSearch::run(job, puzzle, job.limit);
}

}  // namespace gridfold::classic::GRIDFOLD_ISA

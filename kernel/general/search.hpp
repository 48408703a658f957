// Counts the solutions of a model, up to a limit. The same question always gets the same answer.
#pragma once

#include <functional>

#include "model.hpp"

namespace general {

struct Request {
  std::uint64_t limit;     // solutions
  std::uint64_t effort;    // guesses
  std::uint64_t patience;  // dead ends in a row before learning gets a turn; 0 for only learning
  std::span<const Mask> prefer;       // by cell, digits to try first; or empty
  std::function<bool()> should_stop;  // asked every few guesses
};

struct Outcome {
  std::uint64_t total = 0;
  std::vector<std::vector<Mask>> examples;  // the first two solutions
  std::vector<Mask> seen;                   // by cell: its digits in the solutions counted
  bool gave_up = false;
  std::uint64_t guesses = 0;
};

Outcome search(const Model& model, std::span<const Mask> masks, const Request& request);

}  // namespace general

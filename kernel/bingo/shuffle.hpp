// Random orders of the balls, for simulation only: they are easy to predict.
#pragma once

#include <cstdint>
#include <span>

namespace gridfold::bingo {

// Fills `times` with 1, 2, … in an order that depends only on `seed` and `game`.
void shuffle(std::uint64_t seed, std::uint64_t game, std::span<std::int16_t> times);

}  // namespace gridfold::bingo

// When a set of cards first wins, and how many cards share the win, in each of many games.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace gridfold::bingo {

// The time at which `count` of the inputs are met. Inputs number a card's squares first, and
// then the earlier gates. The last gate is the pattern.
struct Gate {
  std::size_t count;
  std::vector<std::size_t> inputs;
};

struct Table {
  std::size_t balls, squares;
  std::span<const std::int16_t> cards;  // [card][square]: an index of a ball, or -1 if free
  std::vector<Gate> gates;
};

// `times` is [game][ball], from 1 to `balls`. Writes one turn and one count for each game.
void first_wins(const Table& table, std::span<const std::int16_t> times,
                std::span<std::int32_t> turns, std::span<std::int32_t> winners);

}  // namespace gridfold::bingo

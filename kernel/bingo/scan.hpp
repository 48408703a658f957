// Finding the numbers in a file of cards. What the lines mean is decided in Python.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gridfold::bingo {

constexpr std::int64_t kFree = -1;       // in `numbers`: the word FREE, or a star
constexpr std::int32_t kOtherText = -1;  // in `counts`: a line that gave no numbers

struct Scanned {
  std::size_t numbers, lines;
};

// Writes the numbers in order, and how many each line holds. There must be room for
// text.size() / 2 + 1 numbers and text.size() + 1 lines.
Scanned scan(std::string_view text, std::int64_t* numbers, std::int32_t* counts);

}  // namespace gridfold::bingo

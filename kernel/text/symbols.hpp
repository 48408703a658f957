// A 9x9 grid as 81 symbols and as 81 digits.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>

namespace gridfold::text {

inline constexpr std::size_t cells = 81;

// Five of these and one byte more make a grid. Every processor has vectors of this size.
using Sixteen = std::uint8_t __attribute__((vector_size(16)));

inline Sixteen load(const void* from) {
  Sixteen bytes;
  std::memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

// The last step overlaps the one before it.
inline constexpr std::size_t steps[] = {0, 16, 32, 48, 64, cells - 16};

inline bool any(Sixteen bytes) {
  std::uint64_t halves[2];
  std::memcpy(halves, &bytes, sizeof halves);
  return (halves[0] | halves[1]) != 0;
}

// Whether each of 81 symbols is a digit or one of `blanks`. Either way 81 bytes are written.
template <std::uint8_t... blanks>
bool to_digits_among(const char* symbols, std::uint8_t* digits) {
  Sixteen strays{};
  for (const std::size_t at : steps) {
    const Sixteen written = load(symbols + at);
    const Sixteen values = (written - '0') & (Sixteen(written != blanks) & ...);
    strays |= Sixteen(values > 9);
    std::memcpy(digits + at, &values, sizeof values);
  }
  return !any(strays);
}

// Dots and zeros are tried first, so that they do not pay for the rarer blanks.
inline bool to_digits(const char* symbols, std::uint8_t* digits) {
  return to_digits_among<'.'>(symbols, digits) ||
         to_digits_among<'.', '_', '-', '*', 'x', 'X'>(symbols, digits);
}

// Whether some digit stands outside the column of its number. A line with none may be a border,
// or a ninth of Sukaku's 729 symbols.
inline bool is_surely_a_grid(const std::uint8_t* digits) {
  static constexpr auto columns = [] {
    std::array<std::uint8_t, cells> numbers{};
    for (std::size_t cell = 0; cell < cells; ++cell) numbers[cell] = std::uint8_t(cell % 9 + 1);
    return numbers;
  }();
  return std::ranges::any_of(steps, [&](std::size_t at) {
    const Sixteen values = load(digits + at);
    return any(values & Sixteen(values != load(&columns[at])));
  });
}

inline void to_symbols(const std::uint8_t* digits, char* symbols) {
  for (const std::size_t at : steps) {
    const Sixteen values = load(digits + at);
    const Sixteen written = values + '0' - (Sixteen(values == 0) & ('0' - '.'));
    std::memcpy(symbols + at, &written, sizeof written);
  }
}

// Whether a digit stands twice in a row, a column or a box.
inline bool has_clash(const std::uint8_t* digits) {
  unsigned rows[9] = {}, columns[9] = {}, boxes[9] = {}, twice = 0;
  for (std::size_t row = 0; row < 9; ++row) {
    for (std::size_t column = 0; column < 9; ++column) {
      const unsigned digit = 1u << (*digits++ & 15) >> 1;
      for (unsigned* seen : {&rows[row], &columns[column], &boxes[row / 3 * 3 + column / 3]}) {
        twice |= *seen & digit;
        *seen |= digit;
      }
    }
  }
  return twice != 0;
}

}  // namespace gridfold::text

// A 9x9 grid as 81 symbols and as 81 digits.
#pragma once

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

// Whether all of 81 symbols are among ".0123456789". Either way 81 bytes are written.
inline bool to_digits(const char* symbols, std::uint8_t* digits) {
  Sixteen strays{};
  for (const std::size_t at : steps) {
    const Sixteen written = load(symbols + at);
    const Sixteen values = (written - '0') & Sixteen(written != '.');
    strays |= Sixteen(values > 9);
    std::memcpy(digits + at, &values, sizeof values);
  }
  std::uint64_t halves[2];
  std::memcpy(halves, &strays, sizeof halves);
  return (halves[0] | halves[1]) == 0;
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

// A 9x9 grid as 81 symbols and as 81 digits. The loops have no branches, so they vectorise.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace gridfold::text {

inline constexpr std::size_t cells = 81;

// Whether all of 81 symbols are among ".0123456789". Either way 81 bytes are written.
inline bool to_digits(const char* __restrict symbols, std::uint8_t* __restrict digits) {
  std::uint8_t highest = 0;
  for (std::size_t cell = 0; cell < cells; ++cell) {
    const std::uint8_t digit = symbols[cell] == '.' ? 0 : symbols[cell] - '0';
    highest = digit > highest ? digit : highest;
    digits[cell] = digit;
  }
  return highest <= 9;
}

inline void to_symbols(const std::uint8_t* __restrict digits, char* __restrict symbols) {
  for (std::size_t cell = 0; cell < cells; ++cell)
    symbols[cell] = static_cast<char>(digits[cell] ? '0' + digits[cell] : '.');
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

// Printing a block of answers. Each answer has a code, and each code a template with holes,
// which Python made by printing one answer of that kind: no output format is known here.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "symbols.hpp"

namespace gridfold::text {

// The bytes that stand for holes in a template.
enum class Hole : char { none = 0, puzzle = 1, solution = 2, line = 3 };

// The code of an answer that fits no template, and comes already printed.
inline constexpr std::uint8_t other_code = 255;

struct Answers {
  std::span<const std::uint8_t> codes, grids, solutions;
  std::uint64_t first_line;
  std::string_view rows;  // none, or one to go before each answer, each followed by a NUL
  std::span<const std::string_view> others;
};

class Printer {
 public:
  void define(std::uint8_t code, std::string_view text) {
    auto& parts = templates_[code] = {Part{}};
    std::size_t longest = 0;
    for (const char symbol : text) {
      const bool is_hole = symbol >= char(Hole::puzzle) && symbol <= char(Hole::line);
      if (is_hole) {
        parts.back().hole = Hole(symbol);
        parts.emplace_back();
      } else {
        parts.back().text += symbol;
      }
      longest += is_hole ? cells : 1;
    }
    longest_ = std::max(longest_, longest);
  }

  // No less than `print` writes.
  std::size_t room_for(const Answers& answers) const {
    std::size_t room = answers.codes.size() * longest_ + answers.rows.size();
    for (const auto other : answers.others) room += other.size();
    return room;
  }

  // Gives the number of bytes written.
  std::size_t print(Answers answers, char* const buffer) const {
    const std::size_t count = answers.codes.size();
    if (answers.grids.size() != count * cells || answers.solutions.size() != count * cells)
      throw std::invalid_argument("each code needs a grid and a solution of 81 bytes");
    char* out = buffer;
    for (std::size_t index = 0; index < count; ++index) {
      if (!answers.rows.empty()) out = copy(take_row(answers.rows), out);
      if (answers.codes[index] == other_code)
        out = copy(take_other(answers.others), out);
      else
        out = fill(answers, index, out);
    }
    return std::size_t(out - buffer);
  }

 private:
  struct Part {
    std::string text;
    Hole hole = Hole::none;
  };

  static char* copy(std::string_view text, char* out) {
    if (text.size() == 1)
      *out = text[0];  // a line's ending, which is not worth a call
    else if (!text.empty())
      std::memcpy(out, text.data(), text.size());
    return out + text.size();
  }

  static std::string_view take_row(std::string_view& rows) {
    const std::size_t end = rows.find('\0');
    if (end == rows.npos) throw std::invalid_argument("each row must end in a NUL");
    const std::string_view row = rows.substr(0, end);
    rows.remove_prefix(end + 1);
    return row;
  }

  static std::string_view take_other(std::span<const std::string_view>& others) {
    if (others.empty()) throw std::invalid_argument("an answer with no template has no text");
    const std::string_view other = others.front();
    others = others.subspan(1);
    return other;
  }

  char* fill(const Answers& answers, std::size_t index, char* out) const {
    const auto& parts = templates_[answers.codes[index]];
    if (parts.empty()) throw std::invalid_argument("a code has no template");
    for (const Part& part : parts) {
      out = copy(part.text, out);
      if (part.hole == Hole::line) {
        out = std::to_chars(out, out + cells, answers.first_line + index).ptr;
      } else if (part.hole != Hole::none) {
        const auto digits = part.hole == Hole::puzzle ? answers.grids : answers.solutions;
        to_symbols(&digits[index * cells], out);
        out += cells;
      }
    }
    return out;
  }

  std::array<std::vector<Part>, 256> templates_;
  std::size_t longest_ = 0;
};

}  // namespace gridfold::text

#include "scan.hpp"

#include <algorithm>
#include <array>

namespace gridfold::bingo {
namespace {

constexpr std::ptrdiff_t kMaxDigits = 18;

enum Kind : std::uint8_t { kOther, kDigit, kSeparator, kLineEnd };

constexpr auto kKinds = [] {
  std::array<Kind, 256> kinds{};
  for (char c : std::string_view("0123456789")) kinds[c] = kDigit;
  for (char c : std::string_view(" \t\f\v,;|\"")) kinds[c] = kSeparator;
  kinds['\n'] = kinds['\r'] = kLineEnd;
  return kinds;
}();

struct Cursor {
  const char *at, *end;

  Kind kind() const { return at == end ? kLineEnd : kKinds[static_cast<unsigned char>(*at)]; }

  bool take(char letter) {
    if (at == end || *at != letter) return false;
    ++at;
    return true;
  }

  bool take_free() {
    if (take('*')) return true;
    constexpr std::string_view word = "free";
    const auto in_any_case = [](char lower, char letter) { return lower == (letter | 0x20); };
    if (end - at < 4 || !std::equal(word.begin(), word.end(), at, in_any_case)) return false;
    at += word.size();
    return true;
  }

  void skip_to_line_end() {
    while (kind() != kLineEnd) ++at;
  }
};

// Reads up to the end of a line, or to a comment after some numbers.
std::int32_t scan_line(Cursor& cursor, std::int64_t* numbers) {
  for (std::int32_t count = 0;;) {
    while (cursor.kind() == kSeparator) ++cursor.at;
    if (cursor.kind() == kLineEnd || (count > 0 && cursor.take('#'))) return count;
    const char* start = cursor.at;
    std::uint64_t number = 0;
    while (cursor.kind() == kDigit) number = number * 10 + (*cursor.at++ - '0');
    const bool free = cursor.at == start && cursor.take_free();
    const bool ends_well = cursor.kind() == kSeparator || cursor.kind() == kLineEnd;
    if (!ends_well || cursor.at - start > kMaxDigits) return kOtherText;
    numbers[count++] = free ? kFree : static_cast<std::int64_t>(number);
  }
}

}  // namespace

Scanned scan(std::string_view text, std::int64_t* numbers, std::int32_t* counts) {
  Scanned found{0, 0};
  for (Cursor cursor{text.data(), text.data() + text.size()}; cursor.at != cursor.end;) {
    const std::int32_t count = scan_line(cursor, numbers + found.numbers);
    counts[found.lines++] = count;
    found.numbers += std::max(count, 0);
    cursor.skip_to_line_end();
    cursor.take('\r');
    cursor.take('\n');
  }
  return found;
}

}  // namespace gridfold::bingo

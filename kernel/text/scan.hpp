// Reading plain lines. A scan stops before the first line that it is not sure of, and the
// Python readers, which know every form and word every error, take that one.
#pragma once

#include <algorithm>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "symbols.hpp"

namespace gridfold::text {

// Where a scan writes, and how far it has come. Each buffer needs `room_for` the text.
struct Scan {
  std::uint8_t* grids;
  std::uint8_t* stated = nullptr;
  std::string rows = {};  // each followed by a NUL
  std::size_t consumed = 0, count = 0;

  // A line has at least a grid and an ending.
  static std::size_t room_for(std::string_view text) { return text.size() / (cells + 1) * cells; }
};

// The columns of a CSV file, counted from 0.
struct Table {
  char separator;
  std::size_t width, puzzle;
  std::optional<std::size_t> solution;
  bool keep_rows;
};

namespace detail {

using std::string_view;
inline constexpr auto nowhere = string_view::npos;
inline constexpr std::size_t longest_line = 8000, longest_hash = 40;

struct Line {
  string_view text;
  std::size_t size_with_ending;
};

// The first line, if it ends in LF or CR LF and holds no other CR and no NUL.
inline std::optional<Line> first_line(string_view text) {
  const std::size_t end = text.substr(0, longest_line).find('\n');
  if (end == nowhere) return {};
  string_view line = text.substr(0, end);
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (line.find('\r') != nowhere || line.find('\0') != nowhere) return {};
  return Line{line, end + 1};
}

// The size of the commonest line of all, a grid and an ending; 0 for any other.
inline std::size_t bare_line(string_view text, std::uint8_t* digits) {
  if (text.size() <= cells) return 0;
  const string_view ending = text.substr(cells);
  const std::size_t size = ending.starts_with('\n') ? 1 : ending.starts_with("\r\n") ? 2 : 0;
  return size && to_digits(text.data(), digits) ? cells + size : 0;
}

// In "<grid> gridfold 1; diagonals" what follows the grid is its rules, not a comment.
inline bool states_rules(string_view note) {
  const auto same_letter = [](char any_case, char lower) { return (any_case | 0x20) == lower; };
  constexpr string_view name = "gridfold";
  return std::search(note.begin(), note.end(), name.begin(), name.end(), same_letter) != note.end();
}

// Whether a note starts with another grid that has blanks.
inline bool has_a_puzzle(string_view note) {
  note.remove_prefix(std::min(note.find_first_not_of(" \t,;:|"), note.size()));
  std::uint8_t digits[cells];
  return note.size() >= cells && to_digits(note.data(), digits) && std::memchr(digits, 0, cells);
}

// A grid, perhaps with a hexadecimal hash before it and a name or a rating after it.
inline bool annotated_line(string_view line, std::size_t longest_note, std::uint8_t* digits) {
  const std::size_t gap = line.substr(0, longest_hash + 1).find(' ');
  if (gap != nowhere) {
    if (line.substr(0, gap).find_first_not_of("0123456789abcdef") != nowhere) return false;
    line.remove_prefix(gap + 1);
  }
  if (line.size() < cells || !to_digits(line.data(), digits)) return false;
  const string_view note = line.substr(cells);
  if (note.empty()) return true;
  // A full grid may be the solution of a puzzle that follows it.
  if (note.size() > cells && std::find(digits, digits + cells, 0) == digits + cells) return false;
  if (has_a_puzzle(note)) return false;
  const bool set_apart = string_view(" \t,;:#").find(note[0]) != nowhere;
  return set_apart && note.size() <= longest_note && !states_rules(note);
}

// Removes a field from the front of a row, and gives it without its quotes.
inline std::optional<string_view> take_field(string_view& row, char separator) {
  while (row.starts_with(' ')) row.remove_prefix(1);
  if (!row.starts_with('"')) {
    const string_view field = row.substr(0, row.find(separator));
    row.remove_prefix(field.size());
    return field;
  }
  std::size_t close = row.find('"', 1);
  while (close != nowhere && row.substr(close).starts_with("\"\""))
    close = row.find('"', close + 2);
  if (close == nowhere) return {};
  const string_view field = row.substr(1, close - 1);
  row.remove_prefix(close + 1);
  return field;
}

inline bool table_row(string_view row, const Table& table, std::uint8_t* grid,
                      std::uint8_t* stated) {
  for (std::size_t column = 0; column < table.width; ++column) {
    if (column > 0) {
      if (!row.starts_with(table.separator)) return false;
      row.remove_prefix(1);
    }
    const auto field = take_field(row, table.separator);
    if (!field) return false;
    const auto read_into = [&](std::uint8_t* digits) {
      return field->size() == cells && to_digits(field->data(), digits);
    };
    if (column == table.puzzle && !read_into(grid)) return false;
    if (column == table.solution && !read_into(stated)) return false;
  }
  return row.empty();
}

}  // namespace detail

// One puzzle a line, with at most `longest_note` characters after it.
inline void scan_list(std::string_view text, std::size_t longest_note, Scan& scan) {
  for (;; ++scan.count) {
    const std::string_view rest = text.substr(scan.consumed);
    std::uint8_t* const grid = scan.grids + scan.count * cells;
    std::size_t size = detail::bare_line(rest, grid);
    if (!size) {
      const auto line = detail::first_line(rest);
      if (!line || !detail::annotated_line(line->text, longest_note, grid)) return;
      size = line->size_with_ending;
    }
    if (!is_surely_a_grid(grid)) return;
    scan.consumed += size;
  }
}

// One puzzle a row. `table.puzzle` must be less than `table.width`.
inline void scan_table(std::string_view text, const Table& table, Scan& scan) {
  if (table.keep_rows) scan.rows.reserve(text.size());
  for (;; ++scan.count) {
    const auto line = detail::first_line(text.substr(scan.consumed));
    const std::size_t at = scan.count * cells;
    std::uint8_t* const stated = table.solution ? scan.stated + at : nullptr;
    if (!line || !detail::table_row(line->text, table, scan.grids + at, stated)) return;
    if (table.keep_rows) scan.rows.append(line->text).push_back('\0');
    scan.consumed += line->size_with_ending;
  }
}

// Grids with nothing between them, as a Parquet column holds them. Gives how many are plain.
inline std::size_t scan_packed(std::string_view text, std::uint8_t* grids) {
  std::size_t at = 0;
  while (text.size() - at >= cells && to_digits(&text[at], grids + at)) at += cells;
  return at / cells;
}

}  // namespace gridfold::text

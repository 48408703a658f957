#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "scan.hpp"
#include "shuffle.hpp"
#include "wins.hpp"

namespace nb = nanobind;
using namespace nb::literals;

namespace gridfold::bingo {
namespace {

template <class Item, std::size_t Dimensions>
using Array = nb::ndarray<Item, nb::ndim<Dimensions>, nb::c_contig, nb::device::cpu>;
using Gates = std::vector<std::pair<std::size_t, std::vector<std::size_t>>>;

constexpr std::size_t kMaxBalls = std::numeric_limits<std::int16_t>::max();

void require(bool holds, const char* otherwise) {
  if (!holds) throw std::invalid_argument(otherwise);
}

std::pair<std::size_t, std::size_t> scan_text(nb::bytes text, Array<std::int64_t, 1> numbers,
                                              Array<std::int32_t, 1> counts) {
  const std::string_view view(text.c_str(), text.size());
  require(view.size() <= std::numeric_limits<std::int32_t>::max(), "the text is too long");
  require(numbers.size() > view.size() / 2 && counts.size() > view.size(), "too little room");
  nb::gil_scoped_release released;
  const Scanned found = scan(view, numbers.data(), counts.data());
  return {found.numbers, found.lines};
}

void shuffle_games(std::uint64_t seed, std::uint64_t first_game, Array<std::int16_t, 2> times) {
  const std::size_t balls = times.shape(1);
  require(balls <= kMaxBalls, "too many balls");
  nb::gil_scoped_release released;
  for (std::size_t game = 0; game < times.shape(0); ++game) {
    shuffle(seed, first_game + game, {times.data() + game * balls, balls});
  }
}

Table checked_table(std::size_t balls, const Array<const std::int16_t, 2>& cards,
                    const Gates& gates) {
  require(balls > 0 && balls <= kMaxBalls, "too few balls, or too many");
  require(cards.size() > 0 && !gates.empty(), "no cards, or no gates");
  Table table{balls, cards.shape(1), {cards.data(), cards.size()}, {}};
  const auto [lowest, highest] = std::minmax_element(table.cards.begin(), table.cards.end());
  require(*lowest >= -1 && *highest < static_cast<int>(balls), "a card holds an unknown ball");
  for (const auto& [count, inputs] : gates) {
    require(count >= 1 && count <= inputs.size(), "a gate's count is out of range");
    const std::size_t known = table.squares + table.gates.size();
    require(*std::max_element(inputs.begin(), inputs.end()) < known, "a gate's input is unknown");
    table.gates.push_back({count, inputs});
  }
  return table;
}

void play_games(Array<const std::int16_t, 2> times, Array<const std::int16_t, 2> cards,
                const Gates& gates, Array<std::int32_t, 1> turns, Array<std::int32_t, 1> winners) {
  const std::size_t games = times.shape(0);
  require(turns.size() == games && winners.size() == games, "one result is needed for each game");
  nb::gil_scoped_release released;
  first_wins(checked_table(times.shape(1), cards, gates), {times.data(), times.size()},
             {turns.data(), games}, {winners.data(), games});
}

}  // namespace
}  // namespace gridfold::bingo

// Outputs are never converted: the caller would not see what was written to a copy.
NB_MODULE(bingo, module) {
  using namespace gridfold::bingo;
  module.def("scan", scan_text, "text"_a, "numbers"_a.noconvert(), "counts"_a.noconvert());
  module.def("shuffle", shuffle_games, "seed"_a, "first_game"_a, "times"_a.noconvert());
  module.def("first_wins", play_games, "times"_a, "cards"_a, "gates"_a, "turns"_a.noconvert(),
             "winners"_a.noconvert());
}

// Games are played side by side, one to a lane, so that a gate is a few vector max and min
// instructions and the cost of interpreting it is shared. The loops over lanes are plain, for any
// compiler to vectorise.
#include "wins.hpp"

#include <algorithm>
#include <limits>

namespace gridfold::bingo {
namespace {

// Eight 128-bit registers, which leaves as many again for inputs.
constexpr std::size_t kBytes = 128;

template <class Time>
class Player {
 public:
  static constexpr std::size_t kLanes = kBytes / sizeof(Time);

  explicit Player(const Table& table)
      : table_(table),
        times_(table.balls + 1),
        outputs_(table.gates.size()),
        values_(table.squares) {
    for (const Lanes& output : outputs_) values_.push_back(&output);
  }

  // Plays at most kLanes games.
  void play(const std::int16_t* times, std::size_t games, std::int32_t* turns,
            std::int32_t* winners) {
    load(times, games);
    std::fill_n(turns, games, kNever + 1);
    // A lane is too narrow to count every card, so they are counted in groups.
    const std::size_t group = kNever * table_.squares;
    for (auto rest = table_.cards; !rest.empty();) {
      const auto cards = rest.first(std::min(group, rest.size()));
      rest = rest.subspan(cards.size());
      const Earliest found = earliest(cards);
      for (std::size_t game = 0; game < games; ++game) {
        const std::int32_t turn = found.turn.lane[game];
        if (turn < turns[game]) turns[game] = turn, winners[game] = 0;
        if (turn == turns[game]) winners[game] += found.winners.lane[game];
      }
    }
  }

 private:
  static constexpr Time kNever = std::numeric_limits<Time>::max();

  struct alignas(64) Lanes {
    Time lane[kLanes];
  };

  struct Earliest {
    Lanes turn, winners;
  };

  static Time later(Time a, Time b) { return a < b ? b : a; }
  static Time sooner(Time a, Time b) { return b < a ? b : a; }

  static Lanes never() {
    Lanes all;
    std::fill_n(all.lane, kLanes, kNever);
    return all;
  }

  // Row 0 stays zero: it is the time of a free square.
  void load(const std::int16_t* times, std::size_t games) {
    const std::size_t balls = table_.balls;
    Lanes* rows = times_.data() + 1;
    for (std::size_t game = 0; game < games; ++game) {
      for (std::size_t ball = 0; ball < balls; ++ball) {
        rows[ball].lane[game] = static_cast<Time>(*times++);
      }
    }
  }

  Earliest earliest(std::span<const std::int16_t> cards) {
    Earliest found{never(), {}};
    for (; !cards.empty(); cards = cards.subspan(table_.squares)) {
      const Lanes& turn = turn_of(cards.first(table_.squares));
      for (std::size_t i = 0; i < kLanes; ++i) {
        const Time best = sooner(found.turn.lane[i], turn.lane[i]);
        const Time before = best == found.turn.lane[i] ? found.winners.lane[i] : 0;
        found.winners.lane[i] = static_cast<Time>(before + (best == turn.lane[i]));
        found.turn.lane[i] = best;
      }
    }
    return found;
  }

  const Lanes& turn_of(std::span<const std::int16_t> card) {
    const Lanes* rows = times_.data() + 1;
    std::transform(card.begin(), card.end(), values_.begin(),
                   [rows](std::int16_t ball) { return rows + ball; });
    Lanes* output = outputs_.data();
    for (const Gate& gate : table_.gates) {
      if (gate.count == gate.inputs.size()) {
        combine<later>(gate, *output++);
      } else if (gate.count == 1) {
        combine<sooner>(gate, *output++);
      } else {
        at_least(gate, *output++);
      }
    }
    return outputs_.back();
  }

  template <Time (*pick)(Time, Time)>
  void combine(const Gate& gate, Lanes& output) const {
    Time result[kLanes];
    const Lanes& first = *values_[gate.inputs[0]];
    for (std::size_t i = 0; i < kLanes; ++i) result[i] = first.lane[i];
    for (std::size_t input : std::span(gate.inputs).subspan(1)) {
      const Lanes& next = *values_[input];
      for (std::size_t i = 0; i < kLanes; ++i) result[i] = pick(result[i], next.lane[i]);
    }
    for (std::size_t i = 0; i < kLanes; ++i) output.lane[i] = result[i];
  }

  // Keeps the `count` soonest inputs in order, by insertion.
  void at_least(const Gate& gate, Lanes& output) {
    soonest_.assign(gate.count, never());
    for (std::size_t input : gate.inputs) {
      Lanes carried = *values_[input];
      for (Lanes& kept : soonest_) {
        for (std::size_t i = 0; i < kLanes; ++i) {
          const Time held = kept.lane[i];
          kept.lane[i] = sooner(held, carried.lane[i]);
          carried.lane[i] = later(held, carried.lane[i]);
        }
      }
    }
    output = soonest_.back();
  }

  const Table& table_;
  std::vector<Lanes> times_, outputs_, soonest_;
  std::vector<const Lanes*> values_;
};

template <class Time>
void play_all(const Table& table, std::span<const std::int16_t> times,
              std::span<std::int32_t> turns, std::span<std::int32_t> winners) {
  Player<Time> player(table);
  for (std::size_t game = 0; game < turns.size(); game += player.kLanes) {
    const std::size_t games = std::min(player.kLanes, turns.size() - game);
    player.play(&times[game * table.balls], games, &turns[game], &winners[game]);
  }
}

}  // namespace

void first_wins(const Table& table, std::span<const std::int16_t> times,
                std::span<std::int32_t> turns, std::span<std::int32_t> winners) {
  // These are the two types for which the oldest x86-64 has max and min.
  const bool fits_a_byte = table.balls <= std::numeric_limits<std::uint8_t>::max();
  (fits_a_byte ? play_all<std::uint8_t> : play_all<std::int16_t>)(table, times, turns, winners);
}

}  // namespace gridfold::bingo

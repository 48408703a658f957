// Games are played side by side, one to a lane, so that a gate is a few vector max and min
// instructions and the cost of interpreting it is shared.
#include "wins.hpp"

#include <algorithm>
#include <limits>

#include "lanes.hpp"

namespace gridfold::bingo {
namespace {

template <class Time>
class Player {
  using Times = Lanes<Time>;
  using Vector = typename Times::Vector;

 public:
  explicit Player(const Table& table)
      : table_(table),
        times_(table.balls + 1),
        outputs_(table.gates.size()),
        values_(table.squares) {
    for (const Times& output : outputs_) values_.push_back(&output);
  }

  // Plays at most one game in each lane.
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
        const std::int32_t turn = std::min<std::int32_t>(turns[game], found.turn.get(game));
        winners[game] = (turn == turns[game]) * winners[game] +
                        (turn == found.turn.get(game)) * found.winners.get(game);
        turns[game] = turn;
      }
    }
  }

 private:
  static constexpr Time kNever = std::numeric_limits<Time>::max();

  struct Earliest {
    Times turn, winners;
  };

  // Row 0 stays zero: it is the time of a free square.
  void load(const std::int16_t* times, std::size_t games) {
    const std::span<Times> balls = std::span(times_).subspan(1);
    for (std::size_t game = 0; game < games; ++game) {
      for (Times& ball : balls) ball.set(game, static_cast<Time>(*times++));
    }
  }

  Earliest earliest(std::span<const std::int16_t> cards) {
    Earliest found{};
    found.turn.fill(kNever);
    for (; !cards.empty(); cards = cards.subspan(table_.squares)) {
      const Times& card = turn_of(cards.first(table_.squares));
      for (std::size_t i = 0; i < Times::kVectors; ++i) {
        Vector &turn = found.turn.vectors[i], &winners = found.winners.vectors[i];
        const Vector best = Times::sooner(turn, card.vectors[i]);
        // A comparison gives all ones, which is −1, where it holds.
        winners = (winners & Vector(best == turn)) - Vector(best == card.vectors[i]);
        turn = best;
      }
    }
    return found;
  }

  const Times& turn_of(std::span<const std::int16_t> card) {
    const Times* balls = times_.data() + 1;
    std::transform(card.begin(), card.end(), values_.begin(),
                   [balls](std::int16_t ball) { return balls + ball; });
    Times* output = outputs_.data();
    for (const Gate& gate : table_.gates) {
      if (gate.count == gate.inputs.size()) {
        combine<&Times::keep_later>(gate, *output++);
      } else if (gate.count == 1) {
        combine<&Times::keep_sooner>(gate, *output++);
      } else {
        at_least(gate, *output++);
      }
    }
    return outputs_.back();
  }

  template <void (Times::*keep)(const Times&)>
  void combine(const Gate& gate, Times& output) const {
    Times result = *values_[gate.inputs[0]];
    for (std::size_t input : std::span(gate.inputs).subspan(1)) (result.*keep)(*values_[input]);
    output = result;
  }

  // Keeps the `count` soonest inputs in order, by insertion.
  void at_least(const Gate& gate, Times& output) {
    soonest_.resize(gate.count);
    for (Times& kept : soonest_) kept.fill(kNever);
    for (std::size_t input : gate.inputs) {
      Times carried = *values_[input];
      for (Times& kept : soonest_) {
        const Times held = kept;
        kept.keep_sooner(carried);
        carried.keep_later(held);
      }
    }
    output = soonest_.back();
  }

  const Table& table_;
  std::vector<Times> times_, outputs_, soonest_;
  std::vector<const Times*> values_;
};

template <class Time>
void play_all(const Table& table, std::span<const std::int16_t> times,
              std::span<std::int32_t> turns, std::span<std::int32_t> winners) {
  Player<Time> player(table);
  for (std::size_t game = 0; game < turns.size(); game += Lanes<Time>::kCount) {
    const std::size_t games = std::min(Lanes<Time>::kCount, turns.size() - game);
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

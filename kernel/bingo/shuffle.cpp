#include "shuffle.hpp"

namespace gridfold::bingo {
namespace {

// Steele, Lea and Flood's SplitMix64: a counter, scrambled.
class Random {
 public:
  Random(std::uint64_t seed, std::uint64_t game) : counter_(scrambled(seed + game * kStep)) {}

  // Lemire's method: multiply, and try again in the rare cases that would bring a bias.
  std::uint32_t below(std::uint32_t bound) {
    for (;;) {
      const std::uint64_t product = (scrambled(counter_ += kStep) >> 32) * bound;
      const auto low = static_cast<std::uint32_t>(product);
      if (low >= bound || low >= (0u - bound) % bound) {
        return static_cast<std::uint32_t>(product >> 32);
      }
    }
  }

 private:
  static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15;

  static std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  std::uint64_t counter_;
};

}  // namespace

void shuffle(std::uint64_t seed, std::uint64_t game, std::span<std::int16_t> times) {
  Random random(seed, game);
  for (std::uint32_t ball = 0; ball < times.size(); ++ball) {
    const std::uint32_t other = random.below(ball + 1);
    times[ball] = times[other];
    times[other] = static_cast<std::int16_t>(ball + 1);
  }
}

}  // namespace gridfold::bingo

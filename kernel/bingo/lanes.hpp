// One call time for each of many games, in vectors that every 64-bit processor has.
#pragma once

#include <cstddef>

namespace gridfold::bingo {

template <class Time>
struct Lanes {
  typedef Time Vector __attribute__((vector_size(16)));

  // Eight registers, which leaves as many again for inputs.
  static constexpr std::size_t kVectors = 8;
  static constexpr std::size_t kWidth = sizeof(Vector) / sizeof(Time);
  static constexpr std::size_t kCount = kVectors * kWidth;

  Vector vectors[kVectors];

  Time get(std::size_t lane) const { return vectors[lane / kWidth][lane % kWidth]; }
  void set(std::size_t lane, Time time) { vectors[lane / kWidth][lane % kWidth] = time; }

  void fill(Time time) {
    for (Vector& vector : vectors) vector = Vector{} + time;
  }

  void keep_later(const Lanes& other) {
    for (std::size_t i = 0; i < kVectors; ++i) vectors[i] = later(vectors[i], other.vectors[i]);
  }

  void keep_sooner(const Lanes& other) {
    for (std::size_t i = 0; i < kVectors; ++i) vectors[i] = sooner(vectors[i], other.vectors[i]);
  }

  static Vector later(Vector a, Vector b) { return a < b ? b : a; }
  static Vector sooner(Vector a, Vector b) { return b < a ? b : a; }
};

}  // namespace gridfold::bingo

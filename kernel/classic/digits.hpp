// From a job's bytes to a node, and from a solved node back to bytes.
#pragma once

#include <cstring>

#ifdef __AVX2__
#include <immintrin.h>
#endif

#include "node.hpp"

namespace gridfold::classic::GRIDFOLD_ISA {

#ifdef __AVX2__

// A vector has five bytes more than a band. The last band is read from five bytes earlier, and
// bands are written in two overlapping halves, so that nothing outside the puzzle is touched.
constexpr int kSpareBytes = 32 - kBandCells;

template <class Words>
GRIDFOLD_INLINE void read_band(const uint8_t* givens, int band, Words places) {
  const int early = band == kBands - 1 ? kSpareBytes : 0;
  const __m256i bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(givens - early));
  const __m256i blank = _mm256_cmpeq_epi8(bytes, _mm256_setzero_si256());
  GRIDFOLD_UNROLL
  for (int d = 0; d < kDigits; ++d) {
    const __m256i given = _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(static_cast<char>(d + 1)));
    const uint32_t possible = _mm256_movemask_epi8(given | blank);
    places(d, band) = possible >> early & kWholeBand;
  }
}

// planes[k] holds bit k of each cell's digit.
GRIDFOLD_INLINE void write_band(const uint32_t (&planes)[4], uint8_t* digits) {
  // The halves hold cells 0-15 and 11-26.
  const __m256i byte_of_cell = _mm256_setr_epi8(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1,  //
                                                1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3);
  const __m256i bit_of_cell = _mm256_setr_epi64x(0x8040201008040201, 0x8040201008040201,  //
                                                 0x0402018040201008, 0x0402018040201008);
  __m256i sum = _mm256_setzero_si256();
  GRIDFOLD_UNROLL
  for (int k = 3; k >= 0; --k) {
    const __m256i bytes = _mm256_shuffle_epi8(_mm256_set1_epi32(planes[k]), byte_of_cell);
    const __m256i minus_bit = _mm256_cmpeq_epi8(bytes & bit_of_cell, bit_of_cell);
    sum = _mm256_sub_epi8(_mm256_add_epi8(sum, sum), minus_bit);
  }
  _mm256_storeu2_m128i(reinterpret_cast<__m128i*>(digits + kBandCells - 16),
                       reinterpret_cast<__m128i*>(digits), sum);
}

#else

template <class Words>
GRIDFOLD_INLINE void read_band(const uint8_t* givens, int band, Words places) {
  uint32_t holding[kDigits + 2] = {};  // blanks, each digit, and anything else
  GRIDFOLD_UNROLL
  for (int cell = 0; cell < kBandCells; ++cell)
    holding[givens[cell] > kDigits ? kDigits + 1 : givens[cell]] |= 1u << cell;
  for (int d = 0; d < kDigits; ++d) places(d, band) = holding[0] | holding[d + 1];
}

GRIDFOLD_INLINE void write_band(const uint32_t (&planes)[4], uint8_t* digits) {
  // The product holds four copies of a nibble, placed so that bit i falls in byte i.
  auto spread = [](uint32_t bits) { return (bits & 15) * 0x00204081 & 0x01010101; };
  GRIDFOLD_UNROLL
  for (int cell = 0; cell < kBandCells; cell += 4) {
    uint32_t four = 0;
    for (int k = 0; k < 4; ++k) four |= spread(planes[k] >> cell) << k;
    for (int i = 0; i < 4 && cell + i < kBandCells; ++i) digits[cell + i] = four >> 8 * i & 255;
  }
}

#endif

inline uint32_t cells_allowing(const uint16_t* band, int digit) {
  uint32_t cells = 0;
  for (int cell = 0; cell < kBandCells; ++cell) cells |= (band[cell] >> digit & 1u) << cell;
  return cells;
}

template <class Words>
GRIDFOLD_INLINE void read_puzzle(const Job& job, size_t puzzle, Words places) {
  if (job.givens) {
    const uint8_t* givens = job.givens + puzzle * kCells;
    GRIDFOLD_UNROLL
    for (int band = 0; band < kBands; ++band) read_band(givens + band * kBandCells, band, places);
    return;
  }
  for (int band = 0; band < kBands; ++band)
    for (int d = 0; d < kDigits; ++d)
      places(d, band) = cells_allowing(job.masks + puzzle * kCells + band * kBandCells, d);
}

GRIDFOLD_INLINE void write_solution(const Node& solved, const Job& job, size_t puzzle) {
  GRIDFOLD_UNROLL
  for (int band = 0; band < kBands; ++band) {
    uint32_t planes[4] = {};
    for (int d = 0; d < kDigits; ++d)
      for (int k = 0; k < 4; ++k)
        if ((d + 1) >> k & 1) planes[k] |= solved.places[d][band];
    write_band(planes, job.solutions + puzzle * kCells + band * kBandCells);
  }
}

// Solutions are written out of order, which the processor's own prefetching does not follow.
inline void prefetch_solution(const Job& job, size_t puzzle) {
  __builtin_prefetch(job.solutions + puzzle * kCells + 16, 1, 2);
  __builtin_prefetch(job.solutions + puzzle * kCells + 80, 1, 2);
}

inline void write_no_solution(const Job& job, size_t puzzle) {
  std::memset(job.solutions + puzzle * kCells, 0, kCells);
}

}  // namespace gridfold::classic::GRIDFOLD_ISA

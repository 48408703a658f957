// A node of the search tree: where each digit may still go, as 27 words of 27 bits.
//
//   places[digit][band], bit by bit:     0  1  2 |  3  4  5 |  6  7  8
//   (a band is three rows)               9 10 11 | 12 13 14 | 15 16 17
//                                       18 19 20 | 21 22 23 | 24 25 26
#pragma once

#include <cstring>

#ifdef __AVX2__
#include <immintrin.h>
#endif

#include "job.hpp"

namespace gridfold::classic::GRIDFOLD_ISA {

constexpr int kBands = 3;
constexpr int kBandCells = 27;
constexpr uint32_t kWholeBand = (1u << kBandCells) - 1;
constexpr uint32_t kFirstRow = 0777;
constexpr uint32_t kFirstColumn = 0001001001;
constexpr uint32_t kFirstBox = 0007007007;

inline uint32_t row_of(int bit) { return kFirstRow << bit / 9 * 9; }
inline uint32_t box_of(int bit) { return kFirstBox << bit % 9 / 3 * 3; }

struct Node {
  uint32_t places[kDigits][kBands];
};

#ifdef __AVX2__

// A band's 27 bytes are moved as two overlapping halves, so that nothing past them is touched.
constexpr int kSecondHalf = kBandCells - 16;

inline uint32_t cells_holding(const uint8_t* band, int digit) {
  const __m256i bytes = _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(band + kSecondHalf),
                                            reinterpret_cast<const __m128i*>(band));
  const uint32_t equal = _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(digit)));
  return (equal & 0xffff) | (equal >> 16 << kSecondHalf);
}

// planes[k] holds bit k of each cell's digit.
inline void write_digits(const uint32_t (&planes)[4], uint8_t* band) {
  const __m256i byte_of_cell = _mm256_setr_epi8(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1,  //
                                                1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3);
  const __m256i bit_of_cell = _mm256_setr_epi64x(0x8040201008040201, 0x8040201008040201,  //
                                                 0x0402018040201008, 0x0402018040201008);
  __m256i digits = _mm256_setzero_si256();
  for (int k = 3; k >= 0; --k) {
    const __m256i bytes = _mm256_shuffle_epi8(_mm256_set1_epi32(planes[k]), byte_of_cell);
    const __m256i minus_bit = _mm256_cmpeq_epi8(bytes & bit_of_cell, bit_of_cell);
    digits = _mm256_sub_epi8(_mm256_add_epi8(digits, digits), minus_bit);
  }
  _mm256_storeu2_m128i(reinterpret_cast<__m128i*>(band + kSecondHalf),
                       reinterpret_cast<__m128i*>(band), digits);
}

inline void read_band(const uint8_t* givens, int band, Node& node) {
  const uint32_t blanks = cells_holding(givens, 0);
  for (int d = 0; d < kDigits; ++d) node.places[d][band] = blanks | cells_holding(givens, d + 1);
}

#else

inline void write_digits(const uint32_t (&planes)[4], uint8_t* band) {
  for (int cell = 0; cell < kBandCells; ++cell) {
    int digit = 0;
    for (int k = 0; k < 4; ++k) digit |= (planes[k] >> cell & 1) << k;
    band[cell] = static_cast<uint8_t>(digit);
  }
}

inline void read_band(const uint8_t* givens, int band, Node& node) {
  uint32_t holding[16] = {};
  for (int cell = 0; cell < kBandCells; ++cell) holding[givens[cell] & 15] |= 1u << cell;
  for (int d = 0; d < kDigits; ++d) node.places[d][band] = holding[0] | holding[d + 1];
}

#endif

inline Node root_from_masks(const uint16_t* masks) {
  Node node{};
  for (int cell = 0; cell < kCells; ++cell)
    for (int d = 0; d < kDigits; ++d)
      node.places[d][cell / kBandCells] |= (masks[cell] >> d & 1u) << cell % kBandCells;
  return node;
}

inline Node root_of(const Job& job, size_t puzzle) {
  if (!job.givens) return root_from_masks(job.masks + puzzle * kCells);
  Node node;
  for (int band = 0; band < kBands; ++band)
    read_band(job.givens + puzzle * kCells + band * kBandCells, band, node);
  return node;
}

inline void write_solution(const Node& solved, const Job& job, size_t puzzle) {
  for (int band = 0; band < kBands; ++band) {
    uint32_t planes[4] = {};
    for (int d = 0; d < kDigits; ++d)
      for (int k = 0; k < 4; ++k)
        if ((d + 1) >> k & 1) planes[k] |= solved.places[d][band];
    write_digits(planes, job.solutions + puzzle * kCells + band * kBandCells);
  }
}

inline void write_no_solution(const Job& job, size_t puzzle) {
  std::memset(job.solutions + puzzle * kCells, 0, kCells);
}

}  // namespace gridfold::classic::GRIDFOLD_ISA

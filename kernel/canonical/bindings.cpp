// Least forms as Python sees them.
#include <nanobind/nanobind.h>

#include <span>
#include <stdexcept>

#include "least_form.hpp"

namespace nb = nanobind;
using namespace nb::literals;

namespace canonical {
namespace {

using Bytes = std::span<const std::uint8_t>;

template <int height, int width>
std::vector<std::uint8_t> forms_of(Bytes grids) {
  constexpr int size = height * width, cells = size * size;
  if (grids.size() % cells) throw std::invalid_argument("the bytes are not whole grids");
  if (std::ranges::any_of(grids, [](int digit) { return digit > size; }))
    throw std::invalid_argument("a digit is out of range");
  nb::gil_scoped_release released;
  LeastForm<height, width> least_form;
  std::vector<std::uint8_t> forms(grids.size());
  for (std::size_t start = 0; start < grids.size(); start += cells)
    least_form(&grids[start], &forms[start]);
  return forms;
}

std::vector<std::uint8_t> forms_of(Bytes grids, int size) {
  switch (size) {
    case 4:
      return forms_of<2, 2>(grids);
    case 6:
      return forms_of<2, 3>(grids);
    case 8:
      return forms_of<2, 4>(grids);
    case 9:
      return forms_of<3, 3>(grids);
    default:
      throw std::invalid_argument("the size must be 4, 6, 8 or 9");
  }
}

nb::bytes least_forms(const nb::bytes& grids, int size) {
  const auto forms = forms_of({static_cast<const std::uint8_t*>(grids.data()), grids.size()}, size);
  return nb::bytes(forms.data(), forms.size());
}

}  // namespace
}  // namespace canonical

NB_MODULE(canonical, module) {
  module.def("least_forms", canonical::least_forms, "grids"_a, "size"_a);
}

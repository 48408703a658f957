// gridfold._kernel.chains: the search behind every chain technique.
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <chrono>

#include "findings.hpp"

namespace nb = nanobind;
using namespace nb::literals;
using namespace gridfold::chains;

namespace {

using Clock = std::chrono::steady_clock;
constexpr auto kBetweenCheckpoints = std::chrono::milliseconds(30);

template <auto search>
std::vector<Finding> run(const Rules& rules, const std::vector<uint32_t>& masks, Links links,
                         const nb::callable& checkpoint) {
  nb::gil_scoped_release released;
  auto due = Clock::now() + kBetweenCheckpoints;
  const Poll poll = [&] {
    if (Clock::now() < due) return;
    nb::gil_scoped_acquire acquired;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    checkpoint();
    due = Clock::now() + kBetweenCheckpoints;
  };
  const Graph graph(rules, masks, links);
  Findings findings(graph);
  search(graph, findings, poll);
  return std::move(findings).sorted();
}

template <auto search>
void define(nb::module_& module, const char* name) {
  module.def(name, run<search>, "rules"_a, "masks"_a, "links"_a, "checkpoint"_a);
}

}  // namespace

NB_MODULE(chains, module) {
  nb::set_leak_warnings(false);  // Python caches Rules, and may not free them at exit
  module.attr("SAME_CELL") = kSameCell;
  module.attr("ASSUMED") = kAssumed;

  nb::class_<Rules>(module, "Rules")
      .def(nb::init<int, std::vector<std::vector<int>>, std::vector<Rules::Pair>>(), "size"_a,
           "groups"_a, "pairs"_a);
  nb::enum_<Links>(module, "Links")
      .value("ONE_DIGIT", Links::one_digit)
      .value("CELLS", Links::cells)
      .value("ALL", Links::all);
  nb::class_<Line>(module, "Line")
      .def_ro("cell", &Line::cell)
      .def_ro("digit", &Line::digit)
      .def_ro("holds", &Line::holds)
      .def_ro("rule", &Line::rule)
      .def_ro("because", &Line::because);
  nb::class_<Finding>(module, "Finding")
      .def_ro("length", &Finding::length)
      .def_ro("branches", &Finding::branches)
      .def_ro("split", &Finding::split)
      .def_ro("conclusions", &Finding::conclusions);

  define<find_chains>(module, "chains");
  define<find_loops>(module, "loops");
  define<find_contradictions>(module, "contradictions");
  define<find_cell_forcing>(module, "cell_forcing");
  define<find_region_forcing>(module, "region_forcing");
  define<find_scale_region_forcing>(module, "scale_region_forcing");
  define<find_dynamic_forcing>(module, "dynamic_forcing");
}

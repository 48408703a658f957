// gridfold._kernel.text: see text.pyi for what each function takes and gives.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include <functional>

#include "print.hpp"
#include "scan.hpp"

namespace nb = nanobind;
using namespace gridfold::text;

namespace {

using Buffer = nb::ndarray<const std::uint8_t, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

std::span<const std::uint8_t> bytes_of(const Buffer& buffer) {
  return {buffer.data(), buffer.size()};
}

std::string_view text_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

std::string_view text_of(const Buffer& buffer, std::size_t start) {
  if (start > buffer.size()) throw std::invalid_argument("the start is past the end");
  return {reinterpret_cast<const char*>(buffer.data()) + start, buffer.size() - start};
}

// Runs a scan without the GIL, into this thread's buffers.
const Scan& scanned(const std::function<void(Scan&)>& work) {
  thread_local Scan scan;
  nb::gil_scoped_release released;
  work(scan);
  return scan;
}

nb::bytes grids_of(const Scan& scan) { return nb::bytes(scan.grids.data(), scan.count * cells); }

nb::tuple read_list(const Buffer& buffer, std::size_t start, std::size_t longest_note) {
  const auto text = text_of(buffer, start);
  const Scan& scan = scanned([&](Scan& into) { scan_list(text, longest_note, into); });
  return nb::make_tuple(start + scan.consumed, grids_of(scan));
}

nb::tuple read_table(const Buffer& buffer, std::size_t start, char separator, std::size_t width,
                     std::size_t puzzle, std::optional<std::size_t> solution, bool keep_rows) {
  if (puzzle >= width || solution >= width) throw std::invalid_argument("no such column");
  const auto text = text_of(buffer, start);
  const Table table{separator, width, puzzle, solution, keep_rows};
  const Scan& scan = scanned([&](Scan& into) { scan_table(text, table, into); });
  return nb::make_tuple(start + scan.consumed, grids_of(scan),
                        nb::bytes(scan.stated.data(), solution ? scan.count * cells : 0),
                        nb::bytes(scan.rows.data(), scan.rows.size()));
}

nb::bytes read_packed(const nb::bytes& symbols) {
  const auto text = text_of(symbols);
  return grids_of(scanned([&](Scan& into) { scan_packed(text, into); }));
}

nb::bytes mark_clashes(const Buffer& grids, const nb::bytes& counts) {
  if (grids.size() != counts.size() * cells) throw std::invalid_argument("one count a grid");
  std::string codes(text_of(counts));
  {
    nb::gil_scoped_release released;
    for (auto at = codes.find('\0'); at != codes.npos; at = codes.find('\0', at + 1))
      if (has_clash(grids.data() + at * cells)) codes[at] = char(other_code);
  }
  return nb::bytes(codes.data(), codes.size());
}

nb::bytes print(const Printer& printer, const Buffer& codes, const Buffer& grids,
                const Buffer& solutions, std::uint64_t first_line, const nb::bytes& rows,
                const std::vector<nb::bytes>& others) {
  thread_local std::vector<char> buffer;
  std::vector<std::string_view> texts;
  for (const auto& other : others) texts.push_back(text_of(other));
  const Answers answers{bytes_of(codes), bytes_of(grids), bytes_of(solutions),
                        first_line,      text_of(rows),   texts};
  std::string_view text;
  {
    nb::gil_scoped_release released;
    text = printer.print(answers, buffer);
  }
  return nb::bytes(text.data(), text.size());
}

void make_printer(Printer* self, const nb::dict& templates) {
  Printer printer;
  for (const auto [code, text] : templates)
    printer.define(nb::cast<std::uint8_t>(code), text_of(nb::cast<nb::bytes>(text)));
  new (self) Printer(std::move(printer));
}

}  // namespace

NB_MODULE(text, module) {
  module.def("scan_list", read_list);
  module.def("scan_table", read_table, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(),
             nb::arg().none(), nb::arg());
  module.def("scan_packed", read_packed);
  module.def("mark_clashes", mark_clashes);
  nb::class_<Printer>(module, "Printer").def("__init__", make_printer).def("print", print);
}

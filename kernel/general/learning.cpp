#include "learning.hpp"

namespace general {

Learning::Learning(const Model& model, const Board& board, Clauses& clauses)
    : model_(model),
      board_(board),
      clauses_(clauses),
      activity_(model),
      times_(model.links.size() * model.size),
      levels_(times_.size()),
      nogood_(model.links.size()),
      is_involved_(model.links.size()) {}

std::optional<Lesson> Learning::analyse(int floor) {
  floor_ = floor;
  index_trail();
  std::optional<Lesson> result;
  if (const auto forced = resolve(floor)) {
    shorten(*forced);
    result = lesson();
  }
  activity_.blame(involved_);
  for (Cell cell : involved_) nogood_[cell] = 0, is_involved_[cell] = false;
  involved_.clear();
  return result;
}

void Learning::index_trail() {
  const auto trail = board_.trail();
  for (int level = indexed_ ? levels_[indexed_ - 1] : 0; indexed_ < trail.size(); ++indexed_) {
    while (level < board_.level() && board_.start_of(level + 1) <= indexed_) ++level;
    levels_[indexed_] = level;
    const Removal& removal = trail[indexed_];
    for (int digit : Members{removal.gone})
      times_[removal.cell * model_.size + digit] = Time(indexed_);
  }
}

Learning::Time Learning::latest(Cell cell, Mask digits) const {
  Time time = 0;
  for (int digit : Members{digits}) time = std::max(time, time_of(cell, digit));
  return time;
}

// Shows `visit` the earlier removals, a cell at a time, that made the one at `time` take `digits`.
// Stops if it returns false. What went at level 0 is beyond doubt, and is left out.
template <class Visit>
bool Learning::all_causes(Time time, Mask digits, Visit visit) const {
  const Removal& removal = board_.trail()[time];
  const auto [kind, digit, source] = removal.reason;
  const auto cause = [&](Cell cell, Mask gone) {
    gone &= board_.at_level(0, cell);
    return !gone || visit(cell, gone);
  };
  switch (kind) {
    case Reason::peer:
      return cause(Cell(source), ~bit(digit));
    case Reason::last_place:
      for (Cell cell : model_.houses[source].cells)
        if (cell != removal.cell && !cause(cell, bit(digit))) return false;
      return true;
    case Reason::crossing: {
      const HouseCrossing& crossing = model_.crossings[source];
      for (int position : Members{below(model_.size) & ~crossing.within})
        if (!cause(model_.houses[crossing.house].cells[position], bit(digit))) return false;
      return true;
    }
    case Reason::arc:
      return cause(model_.arcs[source].from, model_.arcs[source].backward->of(digits));
    case Reason::constraint: {
      const Cells& cells = model_.constraints[source]->cells;
      const bool revisited = std::ranges::count(cells, removal.cell) > 1;
      for (Cell cell : cells) {
        if (cell == removal.cell && !revisited) continue;
        Mask earlier = 0;
        for (int each : Members{board_.at_level(0, cell) & ~board_[cell]})
          earlier |= Mask{time_of(cell, each) < time} << each;
        if (!cause(cell, earlier)) return false;
      }
      return true;
    }
    case Reason::clause:
      for (const Literal& literal : clauses_[source])
        if (literal.cell != removal.cell && !cause(literal.cell, literal.digits)) return false;
      return true;
    default:
      return false;
  }
}

// A reason may also rule out digits that had gone before, which then need no other.
Mask Learning::ruled_out_by(const Removal& removal) const {
  return removal.reason.kind == Reason::last_place ? ~bit(removal.reason.digit) : removal.gone;
}

// Builds the nogood, and returns its one cell of the latest level.
std::optional<Cell> Learning::resolve(int floor) {
  const auto trail = board_.trail();
  int level = board_.level();
  int recent_cells = 0;  // those with a removal in the nogood at `level`
  const auto is_recent = [&](Cell cell) {
    return bool(nogood_[cell] & board_.at_level(level - 1, cell));
  };
  const auto include = [&](Cell cell, Mask digits) {
    if (!is_involved_[cell]) is_involved_[cell] = true, involved_.push_back(cell);
    recent_cells -= is_recent(cell);
    nogood_[cell] |= digits;
    recent_cells += is_recent(cell);
    return true;
  };
  include(trail.back().cell, board_.at_level(0, trail.back().cell));

  for (std::size_t time = trail.size(); time-- > board_.start_of(floor + 1);) {
    const Removal& removal = trail[time];
    const Mask digits = nogood_[removal.cell] & removal.gone;
    if (!digits) continue;
    if (levels_[time] < level) {
      level = levels_[time];
      recent_cells = int(std::ranges::count_if(involved_, is_recent));
    }
    if (recent_cells == 1 && time + 1 < trail.size()) return removal.cell;
    nogood_[removal.cell] &= ~ruled_out_by(removal);
    recent_cells -= !is_recent(removal.cell);
    if (removal.reason.kind == Reason::clause) clauses_.note_use(removal.reason.source);
    all_causes(Time(time), digits, include);
  }
  return {};
}

// Whether the removal at `time` follows from earlier ones in the nogood.
bool Learning::follows(Time time, int depth) {
  constexpr int deepest = 30;
  if (verdicts_[time] != unknown) return verdicts_[time] == implied;
  if (depth > deepest || levels_[time] <= floor_ || !has_level_[levels_[time]]) return false;
  const bool result = all_causes(time, board_.trail()[time].gone, [&](Cell cell, Mask digits) {
    for (digits &= ~nogood_[cell]; digits;) {
      const Time cause = latest(cell, digits);
      if (!follows(cause, depth + 1)) return false;
      digits &= ~ruled_out_by(board_.trail()[cause]);
    }
    return true;
  });
  verdicts_[time] = result ? implied : needed;
  return result;
}

// Drops the removals that follow from the others.
void Learning::shorten(Cell forced) {
  verdicts_.assign(board_.trail().size(), unknown);
  has_level_.assign(board_.level() + 1, false);
  for (Cell cell : involved_)
    for (int digit : Members{nogood_[cell]}) has_level_[levels_[time_of(cell, digit)]] = true;
  literals_.assign({{forced, nogood_[forced]}});
  for (Cell cell : involved_) {
    if (cell == forced) continue;
    Mask digits = nogood_[cell];
    while (digits && follows(latest(cell, digits), 0))
      digits &= ~board_.trail()[latest(cell, digits)].gone;
    if (digits) literals_.push_back({cell, digits});
  }
}

Lesson Learning::lesson() {
  has_level_.assign(board_.level() + 1, false);
  Lesson lesson{literals_, 0, 1};
  for (std::size_t i = 1; i < literals_.size(); ++i) {
    const int level = levels_[latest(literals_[i].cell, literals_[i].digits)];
    lesson.glue += !has_level_[level];
    has_level_[level] = true;
    if (level > lesson.level) lesson.level = level, std::swap(literals_[1], literals_[i]);
  }
  return lesson;
}

}  // namespace general

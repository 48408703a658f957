import json

from gridfold import sudoku
from gridfold.cli.sudoku._diagnosis import as_drawing

LOOSE, UNIQUE, BROKEN = "123434122.4.4.2.", ".13....4...1.24.", "1....2....1....."


def test_diagnose_answers_each_puzzle_and_exits_1_if_any_has_no_solution(gridfold):
    done = gridfold("sudoku", "diagnose", "--json", "--rules", "diagonals", "1" + "." * 15, BROKEN)
    loose, broken = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 1
    pairs = enumerate(zip(*loose["solutions"], strict=True))
    assert loose["differences"] == [[at // 4 + 1, at % 4 + 1] for at, (a, b) in pairs if a != b]
    assert (loose["status"], loose["clash"], broken["status"]) == ("multiple", None, "none")
    assert broken["clash"]["givens"] == [[1, 1, 1], [3, 3, 1]]
    assert (len(broken["clash"]["rules"]), broken["clash"]["minimal"]) == (1, True)


def test_a_pipe_gets_a_line_for_each_puzzle(gridfold):
    done = gridfold("sudoku", "candidates", stdin=f"{LOOSE}\n\n{UNIQUE}\n")
    loose, unique = (line.split("\t") for line in done.stdout.splitlines())
    assert done.returncode == 0
    assert loose[0] == "1 2 3 4 3 4 1 2 2 13 4 13 4 13 2 13"
    assert set(loose[2:]) == {"1234341221434321", "1234341223414123"}
    assert unique[1:] == ["One solution.", "4132231434211243"]


def test_candidates_in_json_are_one_list_a_cell(gridfold):
    record = json.loads(gridfold("sudoku", "candidates", "--json", LOOSE).stdout)
    assert (record["candidates"][8:10], record["exact"]) == ([[2], [1, 3]], True)


def test_a_terminal_gets_the_two_solutions_side_by_side(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    drawing = as_drawing(sudoku.parse(LOOSE), sudoku.diagnose(LOOSE))
    assert "│ 2 1 │ 4 3 │  │ 2 3 │ 4 1 │" in drawing

import json
import os
import signal
import subprocess
import sys

import pytest

from gridfold import sudoku


def test_a_chosen_seed_is_shown_and_repeats_the_run_on_any_instruction_set(gridfold):
    first = gridfold("sudoku", "generate", "-n", 50)
    seed = first.stderr.removeprefix("seed: ").strip()
    plainest = {**os.environ, "GRIDFOLD_ISA": "baseline"}
    again = gridfold("sudoku", "generate", "-n", 50, "--seed", seed, "-j", 1, env=plainest)
    assert again.stdout == first.stdout
    assert {len(line) for line in first.stdout.splitlines()} == {81}


def test_json_labels_are_what_solve_and_rate_say(gridfold):
    done = gridfold("sudoku", "generate", "--level", "medium", "--seed", 1, "--json")
    line = json.loads(done.stdout)
    rating = sudoku.rate(line["puzzle"])
    assert line == {
        "puzzle": line["puzzle"],
        "solution": str(sudoku.solve(line["puzzle"]).solution),
        "clues": 81 - line["puzzle"].count("."),
        "rating": rating.rating,
        "level": "medium",
        "hardest": rating.hardest,
    }


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("--level easy", {"level": "easy"}),
        ("--size 12 --level easy", {"size": 12, "level": "easy"}),
        ("--size 6 --killer --level medium", {"size": 6, "killer": True, "level": "medium"}),
        ("--jigsaw --json", {"jigsaw": True}),
    ],
)
def test_what_it_writes_reads_back_with_its_rules(gridfold, tmp_path, flags, options):
    path = tmp_path / "made.txt"
    gridfold("sudoku", "generate", "-n", 2, "--seed", 3, "-o", path, *flags.split())
    expected = sudoku.generate(2, seed=3, jobs=1, **options)
    assert [(p.givens, p.rules) for p in sudoku.read(path)] == [
        (p.givens, p.rules) for p in expected
    ]


@pytest.mark.parametrize(("suffix", "killer"), [("csv", True), ("parquet", True), ("npy", False)])
def test_a_data_set_reads_back(gridfold, tmp_path, suffix, killer):
    path = tmp_path / f"made.{suffix}"
    gridfold("sudoku", "generate", "-n", 2, "--seed", 3, "-o", path, *["--killer"] * killer)
    assert list(sudoku.read(path)) == list(sudoku.generate(2, seed=3, killer=killer))


def test_a_pdf_is_a_book(gridfold, tmp_path):
    gridfold("sudoku", "generate", "-n", 2, "--size", 6, "-o", tmp_path / "book.pdf")
    assert (tmp_path / "book.pdf").read_bytes().startswith(b"%PDF")


def test_an_impossible_order_leaves_the_output_alone(gridfold, tmp_path):
    (path := tmp_path / "old.txt").write_text("old")
    done = gridfold("sudoku", "generate", "--size", 4, "--rules", "anti-king", "-o", path)
    assert (done.returncode, path.read_text()) == (2, "old")


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_keeps_what_was_made(tmp_path):
    path = tmp_path / "some.txt"
    program = (
        "from gridfold.cli import main; from gridfold.cli.sudoku import generate;"
        " generate._REPORT_SECONDS = 0.1; main()"
    )
    command = [sys.executable, "-c", program, "sudoku", "generate", "-n", "99999999", "-o", path]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if line.startswith("made") and "made 0 " not in line)
        process.send_signal(signal.SIGINT)
        remarks = process.stderr.read()
    assert (process.returncode, "kept" in remarks) == (130, True)
    assert {len(line) for line in path.read_text().splitlines()} == {81}


def test_an_output_named_svg_is_a_picture_of_one_puzzle(gridfold, tmp_path):
    path = tmp_path / "one.svg"
    assert "holds one puzzle" in gridfold("sudoku", "generate", "-n", 2, "-o", path).stderr
    assert not path.exists()
    gridfold("sudoku", "generate", "--size", 4, "--seed", 1, "-o", path)
    puzzle = next(sudoku.generate(seed=1, size=4))
    assert path.read_text(encoding="utf-8").strip() == sudoku.to_svg(puzzle).strip()

import pytest

from gridfold import InputWarning, bingo

WORDS = ["oak", "Oh, no", "ash"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("words.txt", "oak\nOh, no\nash"),
        ("words.txt", "\ufeff oak \r\n\r\nOh, no\t\r\nash\r\n"),
        ("words.txt", "oak; Oh, no; ash\n"),
        ("words.txt", 'oak, "Oh, no", ash\n'),
        ("words.csv", 'oak\r\n"Oh, no"\r\nash\r\n'),
        ("words.csv", "oak\nOh, no\nash\n"),
        ("words.CSV", 'oak,"Oh, no"\n,\nash,\n'),
        ("words.csv", 'oak,"Oh, no"\nash\n'),
        ("words.csv", "oak;Oh, no\nash;\n"),
        ("words.csv", "sep=;\r\noak\r\nOh, no;ash\r\n"),
        ("words.tsv", "oak\tOh, no\nash\n"),
    ],
)
def test_lists_and_spreadsheets_give_the_same_words(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert bingo.read_words(tmp_path / name) == WORDS


def test_the_heading_of_a_column_is_not_a_word(tmp_path):
    (tmp_path / "words.csv").write_text("Words\noak\nash\n")
    with pytest.warns(InputWarning, match="heading"):
        assert bingo.read_words(tmp_path / "words.csv") == ["oak", "ash"]


def test_what_may_be_a_title_is_kept_and_pointed_out(tmp_path):
    (tmp_path / "words.txt").write_text("Trees\n\n" + "\n".join("abcdefghi"))
    with pytest.warns(InputWarning, match="'Trees' .* title"):
        assert len(bingo.read_words(tmp_path / "words.txt")) == 10

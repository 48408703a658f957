import hashlib

import pytest

from gridfold import bingo
from gridfold.bingo.night import hosting, report
from gridfold.errors import InputError


def call(host, balls):
    for ball in balls:
        if ball is not None and ball not in host.night.running.calls:
            host.act("call", ball=ball)


def checked(host, serial, **details):
    claim = host.act("check", serial=serial, **details).games[-1].claims[-1]
    return claim.verdict, claim.won_on, claim.late_by


def test_balls_come_in_the_order_that_anyone_can_work_out_from_the_secret(host):
    host.act("start")
    for _ in range(75):
        host.act("draw")
    with pytest.raises(InputError, match="every ball has been called"):
        host.act("draw")
    assert report(host.night)["games"][0]["secret"] is None
    game = report(host.act("end"))["games"][0]
    digest = lambda text: hashlib.sha256(text.encode()).hexdigest()  # noqa: E731
    assert game["commitment"] == digest(game["secret"])
    assert game["calls"] == sorted(range(1, 76), key=lambda b: digest(f"{game['secret']}:{b}"))


def test_undo_is_no_second_chance_and_stays_on_the_record(host):
    host.act("start")
    first = host.act("draw").running.calls
    assert host.act("undo").running.calls == ()
    assert host.act("draw").running.calls == first
    assert report(host.night)["games"][0]["corrections"] == [
        f"after call 1: {bingo.game(75).label(first[0])} taken back"
    ]


def test_each_game_has_a_secret_of_its_own_whatever_the_caller_sends(host):
    for _ in range(2):
        host.act("start", secret="00", commitment=hashlib.sha256(b"00").hexdigest())
        host.act("end")
    assert len({"00", *(game.secret for game in host.night.games)}) == 3


def test_skipping_keeps_every_column_that_some_prize_uses(host):
    host.act("start", prizes=["corners", ".X.../...../...../...../....."], skip=True)
    assert sorted(host.night.running.balls) == [*range(1, 31), *range(61, 76)]


def test_a_claim_is_no_win_then_wins_then_is_late(host):
    host.act("start", cage=True)
    row = host.night.cards.card(7).rows[0]
    call(host, row[:4])
    assert checked(host, 7) == ("no win", None, 0)
    call(host, row[4:])
    assert checked(host, "#007") == ("wins", 5, 0)
    call(host, host.night.cards.card(7).rows[1][:2])
    assert checked(host, 7) == ("late", 5, 2)


def test_a_card_that_was_not_sold_cannot_win_and_a_late_sale_is_recorded(host):
    host.act("sell", serials="1-6; 8")
    host.act("start", cage=True)
    call(host, host.night.cards.card(7).rows[0])
    assert checked(host, 7) == ("not sold", 5, 0)
    with pytest.raises(InputError, match="card 7 is not a sold card"):
        host.act("award", serials=[7])
    host.act("sell", serials="2-8")
    assert host.act("award", serials=[7]).running.corrections == (
        "after call 5: 7 counted as sold",
        "after call 5: 1 counted as unsold",
    )


def test_sales_after_a_game_do_not_change_it(host):
    host.act("start")
    host.act("end")
    account = report(host.act("sell", serials="1-3"))
    assert (account["sold"], account["games"][0]["sold"]) == (3, 20)


def test_prizes_follow_one_another_and_a_claim_is_not_late_before_its_prize_opens(tmp_path):
    bingo.save_cards(bingo.deal(90, 6, seed=1), tmp_path / "tickets.json")
    with hosting(tmp_path / "tickets.json") as host:
        first, second = host.night.cards[:2]
        host.act("start", cage=True)
        call(host, [*first.rows[0], *first.rows[1], *second.rows[0]])
        assert checked(host, 1) == ("late", 5, 10)
        host.act("award", serials=[2])
        assert checked(host, 1) == ("wins", 10, 0)
        host.act("award", serials=[1])
        assert host.act("undo").running.claimants == [1]
        host.act("award", serials=[1])
        call(host, first.rows[2])
        host.act("award", serials=[1])
        with pytest.raises(InputError, match="no prize left"):
            host.act("call", ball=90)
        prizes = report(host.night)["games"][0]["prizes"]
    assert [(p["pattern"], p["turn"], p["winners"], p["also_won"]) for p in prizes] == [
        ("one-line", 15, [2], [1]),
        ("two-lines", 15, [1], []),
        ("full-house", 20, [1], []),
    ]


def test_prizes_in_any_order_are_all_open_from_the_first_call(host):
    card = host.night.cards.card(7)
    host.act("start", cage=True, any_order=True, prizes=["top-line", "bottom-line", "blackout"])
    call(host, card.rows[4])
    assert checked(host, 7) == ("no win", None, 0)
    assert checked(host, 7, prize=2) == ("wins", 5, 0)
    assert host.act("award", serials=[7]).running.open_prizes == [0, 2]
    with pytest.raises(InputError, match="not being played for"):
        host.act("check", serial=7, prize=2)
    assert host.act("undo").running.prize == 1
    host.act("award", serials=[7])
    call(host, [*card.rows[0], card.rows[1][0]])
    assert checked(host, 7, prize=1) == ("late", 10, 1)
    prizes = report(host.act("award", serials=[7]))["games"][0]["prizes"]
    assert [prize["turn"] for prize in prizes] == [11, 5, None]


def test_winners_agree_with_marking_the_cards_by_hand(host):
    host.act("start", prizes=["rows"])
    for _ in range(60):
        game = host.act("draw").running
    by_hand = {}
    for turn in range(60, 0, -1):
        marked = {None, *game.calls[:turn]}
        by_hand |= {c.serial: turn for c in host.night.cards if any(map(marked.issuperset, c.rows))}
    assert host.night.winners(game, 0) == by_hand != {}


CAGE = ("start", {"cage": True, "prizes": ["corners"], "skip": True})


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([("draw", {})], "no game is being played"),
        ([("check", {"serial": 1})], "no game yet"),
        ([("shuffle", {})], "no action 'shuffle'"),
        ([("sell", {"serials": "1-21"})], "no card 21"),
        ([("sell", {"serials": " "})], "list the serials"),
        ([("start", {"prizes": []})], "1 to 12 prizes"),
        ([("start", {"prizes": [7]})], '"pattern" is missing'),
        ([("start", {"prizes": ["cornres"]})], "did you mean corners"),
        ([("start", {"prizes": ["XX/XX"]})], "does not fit"),
        ([("start", {"prizes": [{"pattern": "x", "reward": "£" * 81}]})], "at most 80"),
        ([("start", {"cage": "yes"})], '"cage" is missing or of the wrong kind'),
        ([("start", {}), ("start", {})], "end this game"),
        ([("start", {}), ("undo", {})], "nothing to undo"),
        ([("start", {}), ("call", {"ball": 1})], "none can be typed in"),
        ([("start", {}), ("award", {"serials": [1]})], "not a sold card that has won"),
        ([("start", {}), ("award", {"serials": [[]]})], "not a sold card that has won"),
        ([("start", {}), ("draw", {}), ("end", {}), ("undo", {})], "no game is being played"),
        ([CAGE, ("draw", {})], "type each one in"),
        ([CAGE, ("call", {"ball": "b 7"}), ("call", {"ball": 7})], "B 7 is out already: call 1"),
        ([CAGE, ("call", {"ball": 76})], "not a ball"),
        ([CAGE, ("call", {"ball": 40})], "N 40 is not in play"),
        ([CAGE, ("check", {"serial": 1, "prize": 2})], "not being played for"),
        ([CAGE, ("check", {"serial": 0})], "no card 0"),
        ([CAGE, ("check", {"serial": "seven"})], "type the serial"),
    ],
)
def test_what_cannot_be_done_says_why_and_changes_nothing(host, actions, cause):
    *before, (refused, details) = actions
    for action, given in before:
        host.act(action, **given)
    night, saved = host.night, host.path.read_bytes()
    with pytest.raises(InputError, match=cause):
        host.act(refused, **details)
    assert (host.night, host.path.read_bytes()) == (night, saved)

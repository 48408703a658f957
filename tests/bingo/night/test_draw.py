from collections import Counter

from gridfold.bingo.night import draw


def test_the_commitment_is_plain_sha256():
    assert draw.commitment_to("abc").startswith("ba7816bf8f01cfea414140de5dae2223")  # FIPS 180-2


def test_every_order_is_as_likely():
    orders = Counter(draw.order(f"{secret:064x}", [1, 2, 3, 4]) for secret in range(12_000))
    chi_squared = sum((seen - 500) ** 2 / 500 for seen in orders.values())
    assert len(orders) == 24
    assert chi_squared < 49.7  # the 99.9th percentile for 23 degrees of freedom


def test_secrets_have_256_bits_and_do_not_repeat():
    secrets = {draw.new_secret() for _ in range(100)}
    assert len(secrets) == 100
    assert {len(bytes.fromhex(secret)) for secret in secrets} == {32}

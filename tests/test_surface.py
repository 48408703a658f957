from scripts.api_reference import PAGE, reference


def test_the_public_surface_is_just_what_the_reference_lists():
    """If you added to it, run `python -m scripts.api_reference`. Nothing may be taken away."""
    assert reference().splitlines() == PAGE.read_text(encoding="utf-8").splitlines()

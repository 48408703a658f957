def least_forms(grids: bytes, size: int) -> bytes:
    """The least form of each grid of a block. `size` is 4, 6, 8 or 9."""

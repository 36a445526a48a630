"""Who meets whom in a group, in an order that spreads the rests."""

from functools import cache

# Nobody plays twice in a row, and the rests are as even as five players allow.
_ORDER_OF_FIVE = ((0, 1), (2, 3), (4, 0), (1, 2), (3, 4), (0, 2), (1, 3), (2, 4), (3, 0), (4, 1))


@cache
def fixtures(size: int) -> tuple[tuple[int, int], ...]:
    """Lists every pair of positions once, each led by the one who has the first stroke (7.3)."""
    return tuple(_first_stroke_first(*pair) for pair in (_ORDER_OF_FIVE if size == 5 else _circle(size)))


def _circle(size: int) -> list[tuple[int, int]]:
    ring = list(range(size + size % 2))
    pairs = []
    for _ in range(len(ring) - 1):
        pairs += [(ring[i], ring[-1 - i]) for i in range(len(ring) // 2)]
        ring.insert(1, ring.pop())
    return [pair for pair in pairs if size not in pair]  # in an odd group, one sits out each round


def _first_stroke_first(one: int, other: int) -> tuple[int, int]:
    # By parity everyone has it equally often, give or take one, and a latecomer changes no earlier pair.
    low, high = sorted((one, other))
    return (low, high) if (low + high) % 2 else (high, low)

"""When a search gives up: too many states, or states that grow without end."""

from numbers import Rational

from searchlab.errors import SearchLimit
from searchlab.problem import State

LIMIT = 1_000_000
MOST_BYTES = 1_000_000_000  # in all the states together
MOST_BYTES_EACH = 200_000


def check_limit(count: int, limit: int, state: State, kept: int | None = None) -> int:
    """Raise `SearchLimit` if it is time to give up. Otherwise return the count to check at next.

    Checking only now and then keeps the inner loop of a search fast.
    """
    if count > limit:
        raise SearchLimit(
            f"Gave up after {limit:,} states, so there may or may not be a solution. "
            "If the space is endless, keep the moves within bounds. "
            f"If it is only large, raise the limit: limit={10 * limit:_}."
        )
    each = size(state)
    if each > MOST_BYTES_EACH or each * (kept or count) > MOST_BYTES * max(1, limit / LIMIT):
        raise SearchLimit(
            f"Gave up after {count:,} states, because the states are too large for the "
            "memory. There may or may not be a solution. Keep the moves within bounds."
        )
    return min(limit, count + count // 8 + (8 if each < 200 else 0))


def size(value: object, depth: int = 4) -> int:
    """Roughly the bytes in the parts of a state that can grow."""
    if value is None:
        return 0
    if isinstance(value, int):
        return value.bit_length() // 8
    if isinstance(value, str | bytes):
        return len(value) if len(value) > 20 else 0  # short names are shared between states
    if depth and isinstance(value, tuple | list | frozenset):
        slot = 32 if isinstance(value, frozenset) else 8
        return slot * len(value) + sum([size(part, depth - 1) for part in value])
    if isinstance(value, Rational):
        return size(value.numerator) + size(value.denominator)
    if depth and hasattr(value, "__dict__"):
        return size(list(vars(value).values()), depth - 1)
    return 0

"""A solution to the Bowling Game Kata. Check it with: tenpin-kata bowling.py"""

from collections.abc import Iterator, Sequence
from typing import Final

FRAMES: Final = 10
PINS: Final = 10


def score(line: str) -> int:
    """The total of a finished game, such as "X 7/ 9- X -8 8/ -6 X X X 81"."""
    return sum(_frame_scores(_balls(line)))


def _balls(line: str) -> list[int]:
    balls: list[int] = []
    for mark in "".join(line.split()):
        if mark == "X":
            balls.append(PINS)
        elif mark == "/":
            balls.append(PINS - balls[-1])
        else:
            balls.append(0 if mark == "-" else int(mark))
    return balls


def _frame_scores(balls: Sequence[int]) -> Iterator[int]:
    for _ in range(FRAMES):
        is_strike = balls[0] == PINS
        is_spare = not is_strike and balls[0] + balls[1] == PINS
        yield sum(balls[: 3 if is_strike or is_spare else 2])
        balls = balls[1 if is_strike else 2 :]

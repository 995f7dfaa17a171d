"""The kata, halfway through: spares are scored, and strikes are not yet."""


class Game:
    def __init__(self) -> None:
        self.rolls: list[int] = []

    def roll(self, pins: int) -> None:
        self.rolls.append(pins)

    def score(self) -> int:
        total = 0
        for ball in range(0, 20, 2):
            pins = self.rolls[ball] + self.rolls[ball + 1]
            total += pins + (self.rolls[ball + 2] if pins == 10 else 0)
        return total

"""An even-money bet on two dice, and three plans for how much to stake on it."""

from dataclasses import dataclass

from dicebook import parts as kit

STAKES = 6
PURSE = (1 << STAKES) - 1
POCKET, FARE = 7, 14
PLANS = {"timid": "One at a time", "doubling": "Doubling up", "bold": "Going for broke"}


@dataclass(frozen=True)
class Evening:
    """The coins held at the start and after each bet, and the last roll."""

    fortunes: tuple[int, ...]
    roll: tuple[int, ...] = ()

    @property
    def coins(self) -> int:
        return self.fortunes[-1]

    @property
    def best(self) -> int:
        return max(self.fortunes)

    @property
    def gain(self) -> int:
        return self.coins - self.fortunes[0]

    @property
    def bets(self) -> int:
        return len(self.fortunes) - 1

    def stake(self, plan: str, goal: int) -> int:
        """Enough to reach what the plan aims at, or else every coin."""
        aim = {"timid": self.coins + 1, "doubling": self.best + 1, "bold": goal}[plan]
        return min(aim - self.coins, self.coins)

    def bet(self, stake: int, roller: kit.Roller) -> "Evening":
        roll = roller.dice(2)
        return Evening((*self.fortunes, self.coins + (stake if sum(roll) > 7 else -stake)), roll)

    def play(self, plan: str, goal: int, roller: kit.Roller) -> "Evening":
        """Bet until the goal is reached, or the coins are gone."""
        evening = self
        while 0 < evening.coins < goal:
            evening = evening.bet(evening.stake(plan, goal), roller)
        return evening

"""`garou odds`: the exact odds of a pool."""

from argparse import ArgumentParser, Namespace

from garou_desktop.cli.console import BadInput, print_json
from garou_desktop.core.house_rules import HouseRules
from garou_desktop.rules.dice.odds import Odds, odds
from garou_desktop.rules.dice.scoring import MAX_DICE, MAX_DIFFICULTY, MIN_DIFFICULTY, house_scoring
from garou_desktop.rules.engine.action import out_of_range
from garou_desktop.text.wording import percent, words


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("dice", metavar="DICE", type=int, help="the size of the pool")
    parser.add_argument("difficulty", metavar="DIFFICULTY", type=int, help="the lowest face that succeeds")
    parser.add_argument("--specialty", action="store_true", help="each 10 counts twice")
    parser.add_argument("--willpower", action="store_true", help="add a success that no 1 cancels")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def run(arguments: Namespace) -> None:
    dice, difficulty = arguments.dice, arguments.difficulty
    if reason := (
        out_of_range("DICE", dice, 1, MAX_DICE)
        or out_of_range("DIFFICULTY", difficulty, MIN_DIFFICULTY, MAX_DIFFICULTY)
    ):
        raise BadInput(f"no odds for {dice} at difficulty {difficulty}: {words(reason)}")
    bought = int(arguments.willpower)
    found = odds(dice, house_scoring(HouseRules(), difficulty, specialty=arguments.specialty, bought=bought))
    if arguments.json:
        print_json({"botch": found.botch, "successes": dict(enumerate(found.successes))})
    else:
        _print_odds(found)


def _print_odds(odds: Odds) -> None:
    print("Successes  Exactly  At least")
    for total, chance in enumerate(odds.successes):
        print(f"{total:>9}  {percent(chance):>7}  {percent(odds.at_least(total)):>8}")
    print(f"Botch {percent(odds.botch)}, counted under 0. Mean {odds.mean:.2f} successes.")

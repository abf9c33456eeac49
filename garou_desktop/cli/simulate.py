"""`garou simulate`: how a character fares in an encounter, over many fights."""

from argparse import ArgumentParser, Namespace
from collections.abc import Collection
from pathlib import Path
from random import randrange

from msgspec import to_builtins

from garou_desktop.cli.console import BadInput, print_json, printable, read_character, tell
from garou_desktop.content import catalogue, foes
from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.fight import Tactic
from garou_desktop.core.items import Kind
from garou_desktop.core.spelling import plain
from garou_desktop.core.state import Character
from garou_desktop.core.terms import Moon
from garou_desktop.practice import encounters, lab
from garou_desktop.practice.lab import DEFAULT_FIGHTS, MAX_FIGHTS
from garou_desktop.practice.packmates import ready_packmates
from garou_desktop.practice.tactics import DEFAULT_TACTIC, TACTICS
from garou_desktop.practice.tally import Tally
from garou_desktop.rules.engine.action import Refused, out_of_range
from garou_desktop.text.names import name_of_character
from garou_desktop.text.wording import words


def declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", type=Path, help="a .garou file")
    add("encounter", metavar="ENCOUNTER", help=", ".join(ready_encounters()))
    add(
        "--with",
        metavar="FILE",
        dest="packmates",
        type=Path,
        action="append",
        default=[],
        help="adds a packmate, whom the coach plays; it can be repeated",
    )
    add("--ready", metavar="N", type=int, default=0, help="adds so many ready packmates, of the same Rank")
    add(
        "--fights",
        metavar="N",
        type=int,
        default=DEFAULT_FIGHTS,
        help=f"to {MAX_FIGHTS} (default: %(default)s)",
    )
    add("--seed", metavar="N", type=int, help="repeats a run (default: a new one each time)")
    add("--tactic", metavar="T", default=DEFAULT_TACTIC, help=f"{', '.join(TACTICS)} (default: %(default)s)")
    add("--moon", metavar="M", help="new, crescent, half, gibbous, full (default: the file's)")
    add("--json", action="store_true", help="print JSON instead of a table")


def _one_of(given: str, known: Collection[str], what: str) -> str:
    for word in known:
        if plain(word) == plain(given):
            return word
    raise BadInput(f'there is no {what} called "{given}" (the {what}s are {", ".join(known)})')


def _packmates(arguments: Namespace, hero: Character) -> list[Character]:
    ready = ready_packmates(hero.sheet.rank)
    if reason := out_of_range("--ready", arguments.ready, 0, len(ready)):
        raise BadInput(f"can't add {arguments.ready} ready packmates: {words(reason)}")
    return [read_character(path).hero for path in arguments.packmates] + ready[: arguments.ready]


def run(arguments: Namespace) -> None:
    encounter = ready_encounters()[_one_of(arguments.encounter, ready_encounters(), "encounter")]
    tactic = Tactic(_one_of(arguments.tactic, TACTICS, "tactic"))
    moon = None if arguments.moon is None else Moon(_one_of(arguments.moon, list(Moon), "moon"))
    if reason := out_of_range("--fights", arguments.fights, 1, lab.MAX_FIGHTS):
        raise BadInput(f"can't play {arguments.fights} fights: {words(reason)}")
    saved = read_character(arguments.file)
    packmates = _packmates(arguments, saved.hero)
    moon = moon or saved.table.moon
    seed = randrange(1_000_000) if arguments.seed is None else arguments.seed
    for problem in (*foes.problems(), *catalogue.problems(*Kind)):
        tell(f"warning: {problem}")
    try:
        state = encounters.begin(saved.hero, encounter, moon=moon, packmates=packmates, tactic=tactic)
        tally = lab.simulate(state, arguments.fights, seed)
    except Refused as error:
        raise BadInput(f"can't simulate {arguments.file}: {words(error.reason)}") from error
    except lab.Stopped as error:
        raise BadInput(f"can't simulate {arguments.file}: {error}") from error
    names = [name_of_character(each.sheet) for each in (saved.hero, *packmates)]
    if arguments.json:
        terms = {"encounter": encounter.id, "tactic": tactic, "moon": moon, "seed": seed}
        print_json(terms | _figures(tally) | ({"packmates": names[1:]} if packmates else {}))
    else:
        print(f"{printable(', '.join(names))}: {encounter.name}")
        print(f"Fights {tally.fights}, tactic {tactic}, {moon} moon, seed {seed}\n")
        _print_table(tally)


def _figures(tally: Tally) -> dict[str, object]:
    rates = tally.rates()
    return {
        "fights": tally.fights,
        **{f"{name}_rate": rate.value for name, rate in rates.items()},
        "mean_turns": tally.mean_turns,
        "intervals": {f"{name}_rate": [rate.low, rate.high] for name, rate in rates.items()},
        "rage_by_turn": to_builtins(tally.rage_by_turn()),
    }


def _print_table(tally: Tally) -> None:
    print("          Rate  95% interval")
    for name, rate in tally.rates().items():
        print(f"{name.capitalize():<7}{rate.value:>7.1%}  {rate.low:.1%} to {rate.high:.1%}")
    print(f"Mean {tally.mean_turns:.1f} turns.")

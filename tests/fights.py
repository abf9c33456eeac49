"""Sets up practice fights, and plays them a beat at a time through the engine that the window calls."""

from msgspec.structs import replace

from garou_desktop.core.dice import GivenDice
from garou_desktop.core.draft import view
from garou_desktop.core.events import Rolled, StatusSet
from garou_desktop.core.fight import Fighter, Tactic
from garou_desktop.core.fold import fold
from garou_desktop.core.ground import Side, Stakes
from garou_desktop.core.journal import Journal
from garou_desktop.core.moves import Move
from garou_desktop.practice import fight
from garou_desktop.practice.encounters import with_fight
from garou_desktop.practice.setup import start_fight
from garou_desktop.practice.strategy import playing
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.ground import set_down
from garou_desktop.rules.play.questions import Answer
from tests.play import NOW, given, id_of
from tests.rules.having import holding


def garou(*things, **values):
    """In Crinos: Strength 7, Dexterity 4, Stamina 6."""
    usual = {"name": "Runa", "form": "crinos", "athletics": 2, "melee": 2, "firearms": 2}
    return holding(given(**usual | values), *things).hero


def foe(*things, at=1, fighter=None, **values):
    """Slower than `garou`, tough enough to last, and with no thought of defence."""
    usual = {"name": "Brute", "creature": "fomor", "form": "homid", "wits": 1, "dexterity": 2, "stamina": 5}
    character = garou(*things, **usual | {"permanent_rage": 0, "rage": 0, "willpower": 0} | values)
    place = Fighter(side=Side.FOES, at=at, **{"tactic": Tactic.ALL_OUT} | (fighter or {}))
    return replace(character, status=replace(character.status, fighter=place))


def facing(hero, *foes, **options):
    return start_fight(hero, foes or [foe()], fresh=False, **options)


class Loaded:
    """Dice that all show 2, but for the rolls named: so many 9s, or the faces given.

    A roll is named by its `Purpose`, whoever makes it, or by a pair of who rolls and the purpose.
    """

    def __init__(self, rolls):
        self.rolls = rolls

    def throw(self, request):
        wanted = self.rolls.get((request.who, request.purpose), self.rolls.get(request.purpose, 0))
        faces = (9,) * wanted if isinstance(wanted, int) else wanted
        return (*faces, *(2,) * request.count)[: request.count]


class PracticeFight:
    def __init__(self, state):
        self.journal = Journal(state)

    @property
    def state(self):
        return self.journal.state

    @property
    def result(self):
        return self.state.table.fight.result

    @property
    def phase(self):
        return fight.prompt(self.state).step.phase

    @property
    def notes(self):
        """The ids of their messages."""
        return [id_of(note.text) for entry in self.journal.entries for note in entry.notes]

    def actor(self, who=0):
        return view(self.state, who)

    def status(self, who=0):
        return self.state.cast[who].status

    def fighter(self, who=0):
        return self.status(who).fighter

    def events(self, kind):
        return [event for entry in self.journal.entries for event in entry.all_of(kind)]

    def rolls(self, purpose, who=0):
        return [roll for roll in self.events(Rolled) if (roll.purpose, roll.who) == (purpose, who)]

    def roll(self, purpose, who=0):
        """The last such roll, as its number of dice and its difficulty."""
        last = self.rolls(purpose, who)[-1]
        return len(last.faces), last.difficulty

    def refusal(self, move):
        """The id of the reason, or "" if the move is allowed."""
        return id_of(fight.why_not(self.state, fight.Choose(move)))

    def beat(self, action, dice):
        entry = fight.perform(self.state, action, dice, NOW)
        self.journal.append(entry)
        return entry

    def _action(self, choice):
        if isinstance(choice, str):
            return Answer(self.state.table.question.number, choice)
        return fight.Choose(choice) if isinstance(choice, Move) else fight.Proceed()

    def exactly(self, choice, *faces):
        """One beat, which must use just these faces."""
        dice = GivenDice(faces)
        self.beat(self._action(choice), dice)
        assert not dice.unused, f"dice left over: {dice.unused}"

    def play(self, choice=None, rolls=None):
        """A move or an answer, then the Storyteller's beats until the player is needed again."""
        dice = Loaded(rolls or {})
        self.beat(self._action(choice), dice)
        while not (self.result or self.state.table.question or fight.prompt(self.state)):
            self.beat(fight.Proceed(), dice)
        return self


def opened(hero, *foes, rolls=None, **options):
    """At the player's first decision."""
    return PracticeFight(facing(hero, *foes, **options)).play(None, rolls)


def on_ground(ground, hero, *foes, rolls=None, stakes=None, **options):
    """At the player's first decision, on this ground."""
    state = facing(hero, *foes, **options)
    state = replace(state, cast=tuple(set_down(each, ground) for each in state.cast))
    return PracticeFight(with_fight(state, ground=ground, stakes=stakes or Stakes())).play(None, rolls)


def with_status(bout, who, **values):
    """The fight from here on, with a combatant changed."""
    return PracticeFight(fold(bout.state, [StatusSet(values, who)]))


def with_fighter(bout, who, **values):
    return with_status(bout, who, fighter=replace(bout.fighter(who), **values))


def suggestion(state):
    """What the player's own tactic would do next."""
    if question := state.table.question:
        return Answer(question.number, playing.answer(FightDraft(view(state).draft), question))
    if waiting := fight.prompt(state):
        return fight.Choose(playing.decide(FightDraft(waiting.actor.draft), waiting.step))
    return fight.Proceed()

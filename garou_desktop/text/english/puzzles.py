"""Puzzles, and the record of practice."""

TEMPLATES: dict[str, str | tuple[str, str]] = {
    "lesson.told": "{title}. {text}",
    "lesson.step": "Step {number} of {of}",
    "lesson.puzzle": "Puzzle {number} of {of}",
    "puzzle.idea": "{idea}",
    "puzzle.missed": "The answer is card {number}, “{answer}”. {explanation}",
    "puzzle.not_listed": "That is not one of the puzzle's plans, so it isn't judged. Try again, or fight on.",
    "puzzle.measuring": "Measuring each plan's chance to win…",
    "puzzle.chances": "Chance to win: {chances}.",
    "puzzle.chance": "{plan} {chance}",
    "puzzle.solving.missed": "Missed",
    "puzzle.solving.solved_on_retry": "Solved on a retry",
    "puzzle.solving.solved": "Solved",
    "measured_chance": "{points}% ± {margin}",
    "foes_of_a_kind": ("{name}", "{name} ×{count}"),
    "line_up": "{foes} · {yards}",
    "billing.chance": "{grade}. Playing as you, the coach wins {chance}.",
    "billing.measuring": "Measuring your chance to win…",
    "billing.how_measured": (
        "The coach plays your character through this fight up to 400 times, with this moon and these "
        "packmates. The true chance is within the margin 19 times in 20."
    ),
    "billing.fight": "You fight as a copy, under the {rules} rules.",
    "billing.drill": (
        "It uses your traits under the {rules} rules, sets its own moon and foes, and loads the dice until "
        "its lesson has happened."
    ),
    "billing.puzzle": "You play {name}, under the {rules} rules. One of the plans is clearly the best.",
    "grade.easy": "Easy",
    "grade.fair": "Fair",
    "grade.hard": "Hard",
    "grade.grim": "Grim",
    "grade.deadly": "Deadly",
    "record.unfought": "Not yet fought",
    "record.won": "Won {wins} of {fights}",
    "record.won_and_retried": "Won {wins} of {fights}, and {retried} on a retry",
    "record.best": ("Best: {count} turn, {wounds}", "Best: {count} turns, {wounds}"),
    "record.best_unhurt": ("Best: {count} turn, unhurt", "Best: {count} turns, unhurt"),
    "record.best_with_pack": ("Best: {count} turn, {packmates}", "Best: {count} turns, {packmates}"),
    "record.packmates": ("{count} packmate", "{count} packmates"),
    "record.wounds": ("{count} wound", "{count} wounds"),
    "record.encounters_won": "{done} of {of} encounters won",
    "record.drills_done": "{done} of {of} drills done",
    "record.puzzles_solved": "{done} of {of} puzzles solved",
}

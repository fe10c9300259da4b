"""Mastermind with numbers. A code is an int, padded with zeros to the game's length."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple, Self

from . import _calls as c
from ._arguments import Numbers, c_array, checked, exactly
from ._calls import Progress
from ._handles import Cloned, H, Handle, Played, Stored
from ._native import ffi, lib

if TYPE_CHECKING:
    from . import _native as h

__all__ = [
    "Attempt",
    "CodeSet",
    "Feedback",
    "Game",
    "Method",
    "Rules",
    "Series",
    "Solver",
    "Strategy",
    "Tree",
    "attempt_points",
    "optimal_strategy",
    "score_guess",
    "strategy",
]


class Feedback(NamedTuple):
    """Digits found in the secret, in place or not, and digits in the right place."""

    present: int
    exact: int


class Method(IntEnum):
    KNUTH = lib.JUEGOS_METHOD_KNUTH
    MOST_PARTS = lib.JUEGOS_METHOD_MOST_PARTS
    EXPECTED_SIZE = lib.JUEGOS_METHOD_EXPECTED_SIZE
    ENTROPY = lib.JUEGOS_METHOD_ENTROPY
    OPTIMAL = lib.JUEGOS_METHOD_OPTIMAL


def _preset(preset: int) -> "h.JuegosMastermindRules":
    return c.result(lib.juegos_mastermind_preset, preset, 4)


_DEFAULT = _preset(lib.JUEGOS_PRESET_DEFAULT)


@checked
@dataclass(frozen=True)
class Rules:
    """The length and symbols of a game's codes, and its limit on attempts (0 for none)."""

    digits: int
    symbols: int = _DEFAULT.symbols
    leading_zero: bool = bool(_DEFAULT.flags & lib.JUEGOS_RULE_LEADING_ZERO)
    repeats: bool = not _DEFAULT.flags & lib.JUEGOS_RULE_NO_REPEATS
    max_attempts: int = _DEFAULT.max_attempts

    def __post_init__(self) -> None:
        self.code_count()

    @classmethod
    def classic(cls) -> Self:
        return cls._from_c(_preset(lib.JUEGOS_PRESET_CLASSIC))

    @classmethod
    def bulls_and_cows(cls) -> Self:
        return cls._from_c(_preset(lib.JUEGOS_PRESET_BULLS_AND_COWS))

    def code_count(self) -> int:
        return c.result(lib.juegos_mastermind_code_count, self._to_c())

    def parse_code(self, text: str) -> int:
        return c.result(lib.juegos_mastermind_parse_code, self._to_c(), c.encoded(text))

    def parse_digits(self, text: str) -> int:
        """Any digits of a code's length, such as the guess of a clue."""
        parse = lib.juegos_mastermind_parse_digits
        return c.result(parse, self._to_c(), c.encoded(text))

    def format_code(self, code: int) -> str:
        return c.text(lib.juegos_mastermind_format_code(self._to_c(), code))

    @classmethod
    def _from_c(cls, rules: "h.JuegosMastermindRules") -> Self:
        leading_zero = bool(rules.flags & lib.JUEGOS_RULE_LEADING_ZERO)
        repeats = not rules.flags & lib.JUEGOS_RULE_NO_REPEATS
        return c.record(cls, rules, leading_zero=leading_zero, repeats=repeats)

    def _to_c(self) -> tuple[int, int, int, int]:
        flags = lib.JUEGOS_RULE_LEADING_ZERO if self.leading_zero else 0
        flags |= 0 if self.repeats else lib.JUEGOS_RULE_NO_REPEATS
        return self.digits, self.symbols, flags, self.max_attempts


@dataclass(frozen=True)
class Attempt:
    guess: int
    feedback: Feedback
    points: int
    hinted: bool


@dataclass(frozen=True)
class Strategy:
    """The guesses summed over every secret, and the games won in 1, 2, 3... guesses."""

    total: int
    distribution: list[int]
    if TYPE_CHECKING:
        # Building adds these. They are not fields, so that `==` and `asdict` see only the totals.
        tree: "Tree" = field(init=False)
        lower_bound: int = field(init=False)

    @property
    def is_proven(self) -> bool:
        """Whether it is proven that no strategy has a lower total."""
        return self.total == self.lower_bound


def _feedback(feedback: "h.JuegosFeedback") -> Feedback:
    return Feedback(feedback.present, feedback.exact)


def _attempt(attempt: "h.JuegosAttempt") -> Attempt:
    return c.record(Attempt, attempt, feedback=_feedback(attempt.feedback))


@checked
def score_guess(secret: int, guess: int, digits: int) -> Feedback:
    return _feedback(c.result(lib.juegos_mastermind_score_guess, secret, guess, digits))


@checked
def attempt_points(digits: int, attempt: int, feedback: Numbers) -> int:
    counts = exactly(2, feedback, "feedback")
    return c.result(lib.juegos_mastermind_attempt_points, digits, attempt, counts)


@checked
def strategy(
    rules: Rules, method: Method, *, threads: int = 0, progress: Progress | None = None
) -> Strategy:
    """Plays a method against every secret. OPTIMAL is `optimal_strategy` with its default."""
    return _built(lib.juegos_tree_create, rules, method, threads, progress)


@checked
def optimal_strategy(
    rules: Rules,
    budget: int = lib.JUEGOS_STRATEGY_DEFAULT_BUDGET,
    *,
    threads: int = 0,
    progress: Progress | None = None,
) -> Strategy:
    """The fewest guesses in total within the rules' limit on attempts, or the best strategy found
    in `budget` steps."""
    return _built(lib.juegos_tree_create_optimal, rules, budget, threads, progress)


def _built(
    create: "Callable[..., h.JuegosTree]",
    rules: Rules,
    method_or_budget: int,
    threads: int,
    progress: Progress | None,
) -> Strategy:
    lower_bound = ffi.new("uint64_t *")
    with c.work(threads, progress) as work:
        tree = Tree._owning(create(rules._to_c(), method_or_budget, work, lower_bound))
    built = Strategy(tree.total, tree.distribution)
    vars(built).update(tree=tree, lower_bound=lower_bound[0])
    return built


def _answers(answers: Iterable[Numbers]) -> "tuple[h.Pointer[h.JuegosFeedback], int]":
    counts = [exactly(2, answer, "answers") for answer in answers]
    return ffi.new("JuegosFeedback[]", counts), len(counts)


@checked
class Tree(Stored["h.JuegosTree"]):
    """A strategy written out. A place in it is named by the answers that lead there. Its text is
    JSON, and `save` writes `to_dot` to a name that ends in .dot or .gv."""

    _destroy = lib.juegos_tree_destroy
    _clone = lib.juegos_tree_clone
    _to_text = lib.juegos_tree_to_text
    _from_text = lib.juegos_tree_from_text
    _save = lib.juegos_tree_save
    _load = lib.juegos_tree_load

    def __init__(self) -> None:
        raise TypeError(
            c.tr(
                "a Tree comes from `strategy`, `Tree.load` or `Tree.from_text`",
                "un Tree se obtiene de `strategy`, `Tree.load` o `Tree.from_text`",
            )
        )

    def __repr__(self) -> str:
        return self._repr(rules=self.rules, total=self.total)

    @property
    def rules(self) -> Rules:
        return Rules._from_c(c.result(lib.juegos_tree_rules, self._handle))

    @property
    def total(self) -> int:
        """The guesses summed over every secret."""
        return self._totals()[0]

    @property
    def distribution(self) -> list[int]:
        """How many games are won in 1, 2, 3... guesses."""
        return self._totals()[1]

    def _totals(self) -> tuple[int, list[int]]:
        totals = c.result(lib.juegos_tree_strategy, self._handle)
        return totals.total, list(totals.distribution)[: totals.max_guesses]

    def next_guess(self, answers: Iterable[Numbers] = ()) -> int:
        """The guess to make when the earlier ones got these answers."""
        return c.result(lib.juegos_tree_next_guess, self._handle, *_answers(answers))

    def branches(self, answers: Iterable[Numbers] = ()) -> list[Feedback]:
        """The answers that `next_guess` can get, but for the winning one."""
        branches = c.listed(lib.juegos_tree_branches, self._handle, *_answers(answers))
        return [_feedback(item) for item in branches]

    def to_dot(self) -> str:
        """The tree as a drawing for Graphviz."""
        return c.text(lib.juegos_tree_to_dot(self._handle))


@checked
class CodeSet(Handle["h.JuegosCodeSet"]):
    """Codes packed so that a guess is scored against all of them at once."""

    _destroy = lib.juegos_code_set_destroy

    def __init__(self, digits: int, codes: Numbers) -> None:
        packed = c_array("uint64_t[]", codes, "codes")
        self._own(lib.juegos_code_set_create(digits, packed, len(packed)))

    def __len__(self) -> int:
        return c.result(lib.juegos_code_set_count, self._handle)

    def __repr__(self) -> str:
        return self._repr(codes=len(self))

    def score_buffer(self, guess: int) -> memoryview:
        """The fast form of `score`: a row of two bytes, present and exact, for each code."""
        count = len(self)
        counts = c.zeros("B", 2 * count)
        feedbacks = ffi.from_buffer("JuegosFeedback[]", counts)
        c.check(lib.juegos_code_set_score(self._handle, guess, feedbacks, count))
        return c.shaped(counts, (count, 2))

    def score(self, guess: int) -> list[Feedback]:
        return [
            _feedback(item)
            for item in c.filled(len(self), lib.juegos_code_set_score, self._handle, guess)
        ]

    def tally(self, guess: int) -> dict[Feedback, int]:
        """How many codes give each feedback."""
        side = c.result(lib.juegos_code_set_digits, self._handle) + 1
        counts = c.filled(side * side, lib.juegos_code_set_tally, self._handle, guess)
        return {Feedback(*divmod(index, side)): n for index, n in enumerate(counts) if n}


@checked
class _Guessed(Played[H], ABC):
    _score_text: "Callable[[H], h.String]"
    _guess: "Callable[[H, int, h.Pointer[h.JuegosAttempt]], int]"
    _guess_text: "Callable[[H, bytes, h.Pointer[h.JuegosAttempt]], int]"
    _give_up: Callable[[H], int]
    _hint: "Callable[[H, h.Pointer[int]], int]"

    @property
    def score(self) -> int:
        return int(c.text(self._score_text(self._handle)))

    def guess(self, guess: int) -> Attempt:
        """Plays a guess. One that is refused costs nothing."""
        return _attempt(c.result(self._guess, self._handle, guess))

    def guess_text(self, text: str) -> Attempt | None:
        """Plays a line as typed: a guess, or "0" to give up, which returns None."""
        made = len(self.attempts)
        attempt = _attempt(c.result(self._guess_text, self._handle, c.encoded(text)))
        return attempt if len(self.attempts) > made else None

    def give_up(self) -> None:
        c.check(self._give_up(self._handle))

    def hint(self) -> int:
        """A most informative guess. The attempt that follows earns no points."""
        return c.result(self._hint, self._handle)

    @property
    @abstractmethod
    def attempts(self) -> list[Attempt]:
        """The attempts so far, from the first."""


@checked
class Game(_Guessed["h.JuegosMastermind"]):
    """One secret and the attempts at it."""

    _destroy = lib.juegos_mastermind_destroy
    _clone = lib.juegos_mastermind_clone
    _to_text = lib.juegos_mastermind_to_text
    _from_text = lib.juegos_mastermind_from_text
    _save = lib.juegos_mastermind_save
    _load = lib.juegos_mastermind_load
    _state = lib.juegos_mastermind_state
    _score_text = lib.juegos_mastermind_score_text
    _guess = lib.juegos_mastermind_guess
    _guess_text = lib.juegos_mastermind_guess_text
    _give_up = lib.juegos_mastermind_give_up
    _hint = lib.juegos_mastermind_hint

    def __init__(self, rules: Rules, seed: int | None = None) -> None:
        self._own(lib.juegos_mastermind_create(rules._to_c(), c.seeded(seed)))

    def __repr__(self) -> str:
        return self._repr(rules=self.rules, attempts=len(self.attempts), state=self.state.name)

    @classmethod
    def from_secret(cls, rules: Rules, secret: int) -> Self:
        return cls._owning(lib.juegos_mastermind_create_from_secret(rules._to_c(), secret))

    @property
    def rules(self) -> Rules:
        return Rules._from_c(c.result(lib.juegos_mastermind_rules, self._handle))

    @property
    def secret(self) -> int:
        return c.result(lib.juegos_mastermind_secret, self._handle)

    @property
    def attempts(self) -> list[Attempt]:
        return [_attempt(item) for item in c.listed(lib.juegos_mastermind_attempts, self._handle)]


@checked
class Series(_Guessed["h.JuegosSeries"]):
    """Games one after another, with one score. Guesses go to the latest game."""

    _destroy = lib.juegos_series_destroy
    _clone = lib.juegos_series_clone
    _to_text = lib.juegos_series_to_text
    _from_text = lib.juegos_series_from_text
    _save = lib.juegos_series_save
    _load = lib.juegos_series_load
    _state = lib.juegos_series_state
    _score_text = lib.juegos_series_score_text
    _guess = lib.juegos_series_guess
    _guess_text = lib.juegos_series_guess_text
    _give_up = lib.juegos_series_give_up
    _hint = lib.juegos_series_hint

    def __init__(self, seed: int | None = None) -> None:
        self._own(lib.juegos_series_create(c.seeded(seed)))

    def __repr__(self) -> str:
        return self._repr(score=self.score)

    def start(self, rules: Rules, secret: int | None = None) -> None:
        if secret is None:
            c.check(lib.juegos_series_start(self._handle, rules._to_c()))
        else:
            c.check(lib.juegos_series_start_with_secret(self._handle, rules._to_c(), secret))

    def game(self) -> Game:
        """A copy of the latest game."""
        return Game._owning(lib.juegos_series_clone_game(self._handle))

    @property
    def attempts(self) -> list[Attempt]:
        return self.game().attempts


@checked
class Solver(Cloned["h.JuegosSolver"]):
    """Clues to a secret. A search gives a code, or raises with CONTRADICTION or OVER_BUDGET."""

    _destroy = lib.juegos_solver_destroy
    _clone = lib.juegos_solver_clone

    def __init__(self, rules: Rules, seed: int = 0) -> None:
        self._own(lib.juegos_solver_create(rules._to_c(), seed))

    def __repr__(self) -> str:
        return self._repr(rules=self.rules, clues=len(self.clues))

    @property
    def rules(self) -> Rules:
        return Rules._from_c(c.result(lib.juegos_solver_rules, self._handle))

    @property
    def budget(self) -> int:
        """The steps that one search may take."""
        return c.result(lib.juegos_solver_budget, self._handle)

    @budget.setter
    def budget(self, budget: int) -> None:
        c.check(lib.juegos_solver_set_budget(self._handle, budget))

    @property
    def clues(self) -> list[tuple[int, Feedback]]:
        return [
            (item.guess, _feedback(item.feedback))
            for item in c.listed(lib.juegos_solver_clues, self._handle)
        ]

    def add_clue(self, guess: int, feedback: Numbers) -> None:
        c.check(lib.juegos_solver_add_clue(self._handle, guess, exactly(2, feedback, "feedback")))

    def remove_clue(self, index: int) -> None:
        c.check(lib.juegos_solver_remove_clue(self._handle, index))

    def remaining(self) -> int:
        """How many codes agree with the clues, at any length, if at most a million do."""
        return c.result(lib.juegos_solver_remaining, self._handle)

    def remaining_codes(self, *, threads: int = 0, progress: Progress | None = None) -> list[int]:
        """The codes that `remaining` counts, in ascending order."""
        count, room = ffi.new("size_t *"), lib.JUEGOS_SOLVER_MAX_CODES
        with c.work(threads, progress) as work:
            codes = c.filled(room, lib.juegos_solver_remaining_codes, self._handle, work, count)
        return list(ffi.unpack(codes, count[0]))

    def best_guess(
        self, method: Method, *, threads: int = 0, progress: Progress | None = None
    ) -> int:
        """The best of all codes by a method, in games of up to a million codes."""
        with c.work(threads, progress) as work:
            return c.result(lib.juegos_solver_best_guess, self._handle, method, work)

    def consistent_code(self, *, threads: int = 0, progress: Progress | None = None) -> int:
        """A code that agrees with all the clues, at any length."""
        with c.work(threads, progress) as work:
            return c.result(lib.juegos_solver_consistent_code, self._handle, work)

    def next_guess(self, *, threads: int = 0, progress: Progress | None = None) -> int:
        """A most informative guess, at any length."""
        with c.work(threads, progress) as work:
            return c.result(lib.juegos_solver_next_guess, self._handle, work)

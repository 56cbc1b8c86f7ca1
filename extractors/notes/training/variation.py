"""Making each pass over the corpus differ: other wordings, other neighbours, clutter, typos."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from random import Random

from clinrules.extractors.notes.marked import Piece, Status, plain_text
from clinrules.extractors.notes.training.clutter import inserted, with_name
from clinrules.extractors.notes.training.examples import Example
from clinrules.extractors.notes.training.frames import Frames
from clinrules.extractors.notes.training.typos import mistype
from clinrules.extractors.notes.training.wordings import Wordings

# How often each change is made, to a finding, a word or a note.
REWORD, SWAP_ABSENT = 0.12, 0.3
TYPO, TYPO_IN_FINDING = 0.005, 0.025
NAME, ASIDES, FRAME_OR_CLAUSE = 0.12, 0.12, 0.14
FRAMES_PER_EXAMPLE = 0.12
JOINERS = (". ", ". ", ". ", "\n", "; ", " | ", ".", "\n• ")


class Variation:
    def __init__(self, examples: Sequence[Example], complaints: Collection[str]) -> None:
        self._notes = [each for each in examples if each.resources is not None]
        clauses = [each.pieces for each in examples if each.resources is None]
        self._asides = [each for each in clauses if all(piece.aside for piece in each)]
        self._clauses = [each for each in clauses if not all(piece.aside for piece in each)]
        pieces = [piece for example in examples for piece in example.pieces]
        marks = [piece for piece in pieces if piece.labels]
        self._wordings = Wordings(pieces)
        # Words that also occur as a present finding have their cue ("denies") outside the mark.
        self._neutral = {words.lower() for each in self._wordings.names.values() for words in each}
        self._labels_by_status: dict[Status, list[tuple[str, ...]]] = defaultdict(list)
        for labels, status in dict.fromkeys((mark.labels, mark.status) for mark in marks):
            self._labels_by_status[status].append(labels)
        self._frames = self._frames_of(marks, set(complaints))
        self._frame_count = round(FRAMES_PER_EXAMPLE * len(examples))

    def _frames_of(self, marks: Sequence[Piece], complaints: set[str]) -> Frames | None:
        # Words that some note denies read well in any frame. They are drawn more often.
        denied = {mark.words.lower() for mark in marks if mark.status == "denied"}
        names = [
            Piece(words, labels)
            for labels in self._labels_by_status["denied"]
            for words in self._wordings.names.get(labels, ())
            for _ in range((16 if words.isupper() else 8) if words.lower() in denied else 1)
        ]
        # A standing condition, such as diabetes, is present even under "past history".
        past = {each for each in self._labels_by_status["past"] if complaints.issuperset(each)}
        episodes = [each for each in names if each.labels in past]
        standing = [each for each in names if complaints.isdisjoint(each.labels)]
        return Frames(names, episodes, standing) if names else None

    def epoch(self, random: Random) -> list[Example]:
        """Use each note and clause once, and some new frames."""
        loose = list(self._clauses)
        if self._frames:
            loose += [self._frames.compose(random) for _ in range(self._frame_count)]
        random.shuffle(loose)
        examples = [self._cluttered(note, loose, random) for note in self._notes]
        examples += self._recombined(loose, random)
        return [
            replace(example, pieces=[self._vary(piece, random) for piece in example.pieces])
            for example in examples
        ]

    def _cluttered(self, note: Example, loose: list[list[Piece]], random: Random) -> Example:
        pieces = note.pieces
        if loose and random.random() < FRAME_OR_CLAUSE:
            extra = loose.pop()
            pieces = inserted(pieces, extra, random)
            if _has_a_finding(extra):
                # With another finding the visit's needs are unknown, though a risk remains one.
                note = Example(pieces, high_risk=note.high_risk or None)
        return replace(note, pieces=self._with_asides(pieces, random))

    def _with_asides(self, pieces: list[Piece], random: Random) -> list[Piece]:
        if random.random() < NAME:
            pieces = with_name(pieces, random)
        if self._asides and random.random() < ASIDES:
            for aside in random.choices(self._asides, k=random.choice((1, 1, 1, 2, 3))):
                pieces = inserted(pieces, aside, random)
        return pieces

    def _recombined(self, clauses: list[list[Piece]], random: Random) -> Iterator[Example]:
        while clauses:
            size = min(random.choice((1, 1, 1, 2, 3, 4, 6, 9, 14)), len(clauses))
            pieces, *others = (list(clauses.pop()) for _ in range(size))
            joiner = random.choice(JOINERS)
            for other in others:
                before = plain_text(pieces)
                # A heading reaches down its lines, so only a blank line ends it.
                gap = "\n\n" if "\n" in before else " " if before.endswith(".") else joiner
                pieces += [Piece(gap), *other]
            high_risk = None if _has_a_finding(pieces) else False
            yield Example(self._with_asides(pieces, random), high_risk=high_risk)

    def _vary(self, piece: Piece, random: Random) -> Piece:
        if piece.labels and piece.status == "present":
            if random.random() < REWORD:
                piece = piece._replace(words=random.choice(self._wordings.like(piece)))
        elif (
            piece.labels and piece.words.lower() in self._neutral and random.random() < SWAP_ABSENT
        ):
            labels = random.choice(self._labels_by_status[piece.status])
            if names := self._wordings.names.get(labels):
                piece = piece._replace(words=random.choice(names), labels=labels)
        rate = TYPO_IN_FINDING if piece.labels else TYPO
        return piece._replace(words=mistype(piece.words, rate, random))


def _has_a_finding(pieces: Sequence[Piece]) -> bool:
    return any(piece.labels and piece.status == "present" for piece in pieces)

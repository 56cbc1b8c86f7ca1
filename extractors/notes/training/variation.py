"""Making each pass over the corpus differ: other wordings, other neighbours, typos."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from random import Random

from clinrules.extractors.notes.marked import Piece, Status, plain_text
from clinrules.extractors.notes.training.examples import Example
from clinrules.extractors.notes.training.frames import Frames

REWORD = 0.2
SWAP_ABSENT = 0.4
TYPO = 0.012
JOINERS = (". ", ". ", ". ", "\n", "; ", " | ", ".", "\n- ")
SHORT_WORDS = 3
FRAMES_PER_EXAMPLE = 0.1


class Variation:
    def __init__(self, examples: Sequence[Example], complaints: Collection[str]) -> None:
        self._notes = [each for each in examples if each.resources is not None]
        self._clauses = [each for each in examples if each.resources is None]
        marks = [piece for example in examples for piece in example.pieces if piece.labels]
        self._wordings: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for mark in dict.fromkeys(mark for mark in marks if mark.status == "present"):
            self._wordings[mark.labels].append(mark.words)
        # Words that also occur as a present finding have their cue ("denies") outside the mark.
        self._neutral = {words.lower() for each in self._wordings.values() for words in each}
        self._labels_by_status: dict[Status, list[tuple[str, ...]]] = defaultdict(list)
        for labels, status in dict.fromkeys((mark.labels, mark.status) for mark in marks):
            self._labels_by_status[status].append(labels)
        # Words that some note denies read well in any frame. They are drawn more often.
        denied = {mark.words.lower() for mark in marks if mark.status == "denied"}
        names = [
            Piece(words, labels)
            for labels in self._labels_by_status["denied"]
            for words in self._wordings.get(labels, ())
            for _ in range(6 if words.lower() in denied else 1)
            if _is_a_name(words)
        ]
        past = {
            labels for labels in self._labels_by_status["past"] if set(labels) <= set(complaints)
        }
        # A standing condition, such as diabetes, is present even under "past history".
        episodes = [each for each in names if each.labels in past]
        self._frames = Frames(names, episodes)
        self._frame_count = round(FRAMES_PER_EXAMPLE * len(examples))

    def epoch(self, random: Random) -> list[Example]:
        examples = [*self._notes, *self._recombined(random)]
        return [
            replace(example, pieces=[self._vary(piece, random) for piece in example.pieces])
            for example in examples
        ]

    def _recombined(self, random: Random) -> Iterator[Example]:
        """Use each clause and frame once: alone, among others, or after a note."""
        clauses = [*self._clauses, *map(Example, self._frames.compose(self._frame_count, random))]
        random.shuffle(clauses)
        while clauses:
            size = min(random.choice((1, 1, 2, 3, 4, 6, 9, 14)), len(clauses))
            parts = [clauses.pop() for _ in range(size)]
            if self._notes and size > 1 and random.random() < 0.08:
                parts = random.choices(self._notes, k=random.randint(1, 2)) + parts
            joiner = random.choice(JOINERS)
            pieces = list(parts[0].pieces)
            for part in parts[1:]:
                before = plain_text(pieces)
                # A heading reaches down its lines, so only a blank line ends it.
                gap = "\n\n" if "\n" in before else " " if before.endswith(".") else joiner
                pieces += [Piece(gap), *part.pieces]
            yield Example(pieces)

    def _vary(self, piece: Piece, random: Random) -> Piece:
        if piece.labels and piece.status == "present":
            if random.random() < REWORD:
                piece = piece._replace(words=random.choice(self._wordings[piece.labels]))
        elif (
            piece.labels and piece.words.lower() in self._neutral and random.random() < SWAP_ABSENT
        ):
            labels = random.choice(self._labels_by_status[piece.status])
            short = [words for words in self._wordings.get(labels, ()) if _is_a_name(words)]
            if short:
                piece = Piece(random.choice(short), labels, piece.status)
        words = re.sub(r"[A-Za-z]{5,}", lambda word: _mistype(word[0], random), piece.words)
        return piece._replace(words=words)


def _is_a_name(words: str) -> bool:
    """Whether the words can follow "denies" without making a double negative."""
    negative = re.search(r"\b(no|not|non|never|unable|cannot|cant|wont)\b|n['’]t", words.lower())
    return len(words.split()) <= SHORT_WORDS and not negative


def _mistype(word: str, random: Random) -> str:
    if random.random() >= TYPO:
        return word
    at = random.randrange(1, len(word) - 1)
    head, letter, following, tail = word[:at], word[at], word[at + 1], word[at + 2 :]
    middle = random.choice((following, following + letter, letter * 2 + following))
    return head + middle + tail

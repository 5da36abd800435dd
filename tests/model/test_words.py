"""How words are spelt for the network."""

import pickle

import pytest

from macgraph.model.v1.checkpoint import load_checkpoint
from macgraph.model.v1.words import PIECES

SPELLER = load_checkpoint().speller


@pytest.mark.parametrize(
    ("word", "pieces"),
    [
        ("Station", "station"),
        ("isn’t", "isn ##' ##t"),
        ("Toruń", "[UNK]"),
        ("\ud800", "?"),
        ("x" * 300, "xx ##xx ##xx ##xx"),
        ("x" * 8 + "ń", "xx ##xx ##xx ##xx"),
        ("", ""),
    ],
)
def test_a_word_keeps_its_first_pieces(word, pieces):
    assert [SPELLER.pieces[at] for at in SPELLER.spell(word)[:PIECES] if at] == pieces.split()


def test_a_speller_can_be_sent_to_a_worker():
    words = ["Waterloo", "12", "Toruń"]
    assert (pickle.loads(pickle.dumps(SPELLER))(words) == SPELLER(words)).all()

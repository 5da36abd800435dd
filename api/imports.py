"""What a process of ours can spare itself, and a library must not decide for its users."""

import sys


def import_spacy_alone() -> None:
    """spaCy imports PyTorch if it can, for layers that we never use. That takes 2 s and 500 MB."""
    if "torch" in sys.modules:
        return
    sys.modules["torch"] = None  # type: ignore[assignment]
    try:
        import spacy  # noqa: F401
    finally:
        del sys.modules["torch"]

"""Ways to vary a training question. The words in words/ are all model-written."""

from graph_gen.domains.variations.chatter import no_question, with_chatter
from graph_gen.domains.variations.roughening import roughened
from graph_gen.domains.variations.spellings import respelt
from graph_gen.domains.variations.unsettled import with_unsettled

__all__ = ["no_question", "respelt", "roughened", "with_chatter", "with_unsettled"]

"""From a plan to its reply: answer, sentences, steps, evidence and verification."""

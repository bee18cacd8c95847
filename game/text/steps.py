"""A step as running text, for the terminal and for paper."""

from game.model.rules import Rules
from game.model.step import Step, answer
from game.text.sentences import plain


def step_text(step: Step, rules: Rules, language: str) -> str:
    """A step's whole argument as one paragraph, and then what it places."""
    paragraphs = [paragraph for page in step.why for paragraph in page.paragraphs]
    paragraphs += [answer(rules, cell, value) for cell, value in step.place]
    return " ".join(plain(paragraph, language) for paragraph in paragraphs)

"""Whether the lines of a square of numbers multiply, and to what."""

import re

from game.formats.grid_text import ordinary
from game.formats.grid_text.sentences import OF_PRODUCTS, TOTAL, plain_text
from game.formats.grid_text.table import Stated, Table, refusal
from game.model.message import Series, quoted, say
from game.model.notation import THOUSAND, parse_number

_JOINT = (
    r"\b(?:is|be|to|of|make|give|get|equal|es|sea|ser|de|a|vale|d[ae]n?|dar|obtien\w+)s?\b|[:=]"
)
_PRODUCT = re.compile(
    rf"(?:\bproducto?(?: magico| constante)?|(?:{OF_PRODUCTS.pattern})[^.\d]*?(?:{_JOINT}))"
    rf"[ :=]*{TOTAL}"
)
_OF_SUMS = re.compile(r"\b(?:sum(?:s|a[ns]?|en?|ar|ando)?|add(?:s|ed|ing|ition)?)\b")
_DENIAL = re.compile(
    r"(?:\b(?:no|not|never|without|sin|nunca)|n't)\b[^.,;]{0,20}(?:product|multipl)"
)
_RAISED_DOT = re.compile(r"(?<![\d·])\d++·\d++(?!·)")


def require_no_raised_dot(text: str) -> None:
    """Elsewhere 2·5 is a decimal, but among products it may as well be 10."""
    if "·" in text and (found := _RAISED_DOT.search(text)) and OF_PRODUCTS.search(text.lower()):
        cause = say("missing.products.dot", word=quoted(found[0]))
        raise refusal(text.count("\n", 0, found.start()) + 1, cause)


def with_products(table: Table) -> Table:
    """With what its words say of products, for a square that is known to be of numbers."""
    stated, texts = table.stated, [(line, plain_text(text)) for line, text in table.said]
    is_headed = bool(stated.fields.get("products")) or "product" in stated.fields
    if not (is_headed or any(OF_PRODUCTS.search(text) for _, text in texts)):
        return table
    is_in_doubt = any(_OF_SUMS.search(text) or _DENIAL.search(text) for _, text in texts)
    # A sentence such as "Every line makes 216" has been taken for a sum.
    is_said = stated.sum_word and any(stated.sum_word in text for _, text in texts)
    has_sum = table.flags.sum is not None or (stated.sum is not None and not is_said)
    if has_sum or (is_in_doubt and (not is_headed or stated.sum is not None)):
        raise refusal(table.line, say("missing.products.or_sums"))
    words = [stated.sum_word] if is_said else []
    for line, text in texts:
        found = None if ordinary.SOME_CELLS.search(text) else _PRODUCT.search(text)
        if found and THOUSAND.fullmatch(found[1]) and not (stated.notation or is_headed):
            raise refusal(line, say("formats.value.thousand", word=found[1]))
        words += [found[1]] if found else []
    told = {parse_number(word or "") for word in words} | {stated.fields.get("product")}
    totals = sorted(total for total in told if total is not None)
    if len(totals) > 1:
        written = Series(tuple(map(stated.notation_with().write, totals)))
        raise refusal(table.line, say("missing.products.two", products=written))
    fields = Stated.of(products=True, product=next(iter(totals), None))
    stated = stated._replace(sum=None, sum_word=next(iter(words), stated.sum_word))
    return table._replace(stated=fields.over(stated))

"""Tells words that sound like a rule from a title, and an ordinary rule from any other.

No list could hold every other rule, so it is the words of the ordinary ones that are listed.
All text here is in lower case, with no accents, and has ~ for numbers that are accounted for.
"""

import re
from functools import cache

from game.formats.grid_text.words import folded
from game.text.catalogue import LANGUAGES, template


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_OF_ANY_RULE = _words(
    """
    a able across again aim all along also always an and any anywhere appear appearing appears apply
    are arrange arranged as at be been blank blanks block blocks board bold bordered both box boxes
    by can cannot cell cells color colors colour colours column columns complete contain containing
    contains count counts diagonal diagonally diagonals different digit digits distinct do does down
    duplicate duplicated duplicates each either empty ensure enter entire every exactly extra
    figures fill filled filling fit for from full gap gaps given go goal goes grid grids has have
    having here hold holds horizontal horizontally in include includes including individual insert
    inside integers into is it its just large latin least letter letters line lines long main make
    making marked may means mini missing more must need needs neither never no none nor not number
    numbers object objective occupy occur occurs of on once one only or outlined per piece pieces
    place placed placing plus put puzzle puzzles region regions remaining remember repeat repeated
    repeating repeats repetition repetitions row rows rule rules same set shall shape shapes should
    single small smaller so space spaces square squares sub subgrid subgrids such sudoku sure symbol
    symbols than that the their them there these they thick this three through time times to too
    twice two unique up use used using value values vertical vertically way well where which whole
    will with within without write x you your
    acomoda al ambas ambos aparece aparecen aparecer aparezca aparezcan blanco bloque bloques cada
    caja cajas casilla casillas celda celdas cifra cifras coloca colocando colocar coloque colores
    columna columnas como completa completando completar complete con contener contenga contengan
    contiene contienen cuadrado cuadrados cuadrante cuadrantes cuadricula cuadriculas cuadro cuadros
    cualquier cuentan de debe deben deberas debes del dentro diagonales diferente diferentes digito
    digitos distinta distintas distinto distintos distribuir distribuye dos e el ella ellas ellos en
    enteros entre es esa escriba escribe escribiendo escribir ese esta estan estar estas este estos
    exactamente falta faltan faltantes figura figuras fila filas forma ha haber han hasta hay haya
    horizontales hueco huecos incluidas incluir la largas las latino letra letras linea lineas llena
    llenar lleva llevan lo los lugar manera mas mayores misma mismas mismo mismos modo ni ningun
    ninguna ninguno numero numeros nunca o objetivo ordena para pieza piezas pon poner poniendo por
    principales pueda puedan puede pueden puedes que recuadro recuadros regiones regla reglas
    rellena rellenando rellenar rellene repetido repetidos repetir repetirlos repetirse repita
    repitan repitas repite repiten se sea sean sector ser siempre simbolo simbolos sin sola
    solamente solo son su subcuadricula subcuadriculas sus tablero tal tambien tampoco tanto tener
    tenga tengan tiene tienen tienes toda todas todo todos tres ubica un una unica unico uno usa
    usando usar utiliza utilizando utilizar vacia vacias vacios valor valores veces verticales vez y
    """
)
_OF_SUMS = _words(
    """
    add added adding addition adds amount called come comes consecutive consecutivos constant
    direction directions equal equalling equals get give gives identical magic magical make makes
    making result subtraction sum summing sums target total totalling totals ways when whose
    cantidad constante cuya cuyas da dan dar den direccion direcciones igual iguales llamada llamado
    magica magicas magico magicos mismo objetivo obtener obtenga obtengas obtiene restas resultado
    resulte sabiendo sentidos suma sumadas sumados suman sumando sumar sumarlos sumarse sumas sume
    sumen together vale
    """
)
_OF_A_CLASSROOM = _words(
    """
    about adults after answer answers ask beginners below book but calculator carefully check
    children class classic correct daily date day discover done dot dots easy eraser exercise
    exercises experts find finish following forget fun guess guessing hand hard has help hint home
    homework how i if ignore keen kids level logic look make mark marks math maths matter means
    medium mind minutes name neatly needed new next normal ordinary out own page pen pencil please
    point points practice remember right sheet show skills solution solutions solve solved solvers
    standard sure then today try usual we week what why work working worksheet worth
    adultos averigua ayuda bien boligrafo busca calcula calculadora casa clase clasico completalo
    comprueba cuaderno cual cuanto cuenta deberes descubre despues dia dificil ejercicio ejercicios
    encuentra expertos facil fecha ficha goma hace halla haz hoja ignora importan lapiz logica
    matematicas mirar ninos nombre normales nuevo observa olvides pagina pista principiantes punto
    puntos recuerda respuesta respuestas resuelve reto semana si siguiente siguientes solucion tarea
    ten tu tus uses vale
    """
)

# Cells that a rule singles out. What it says of them is not said of the lines.
SOME_CELLS = re.compile(
    r"\b(?:shaded|gr[ae]y (?:cell|square|box)|grises|sombread|neighbo|vecin[ao]s|adjacent|adyacente"
    r"|contigua|corners|esquinas|r\dc\d\b|[a-z]\d\d? ?[+<>=≤≥]=? ?[-a-z]?\d)"
)
_SIDE = re.compile(r"\b(?:top|bottom|left|right|arriba|abajo|izquierda|derecha) ?[:=][ _-]*[\d~.]")
_OF_A_RULE = re.compile(
    r"\b(?:must|should|cannot|(?:may|can) (?:not|be|only|repeat|appear|touch)|has to|have to|only"
    r"|each|every|never|always|using|cells|digits|rows|columns|diagonal(?:s|es|ly)|target|objetivo"
    r"|(?:the|main|one|no|la|una|en) diagonal|debe[ns]?|puede[ns]?|tienen? que|solo(?= [a-z])"
    r"|solamente|cada|ningun[ao]?|nunca|siempre|usando|utilizando|casillas|celdas|filas|columnas"
    r"|result(?:ado)?"
    r"|(?:are|is|be|son|es|sean|numeros) (?:even|odd|primes?|(?:im)?par(?:es)?|primos?)"
    r"|(?:even|odd|prime) numbers|primes|no (?:two|boxes|repe\w+|se|hay)|sin (?:cajas|repetir))\b"
    r"|^\W*(?:make|use|place|put|fill|coloca|usa|utiliza|pon|haz|rellena)\b"
    rf"|{SOME_CELLS.pattern}"
)
_NOT = re.compile(r"\b(?:no|not|cannot|never|none|without|sin|ni|nunca|tampoco|ningun[ao]?)\b")
_REPEATS = re.compile(r"repe[at]|repit|duplica|twice|more than once|dos veces|mas de una vez")
_SAME = re.compile(r"(?:same|mism[oa]s?) (?:num|digit|colo|cifra|letter|letra|symbol|simbolo)")
_HARMLESS_WITH_NOT = re.compile(r"calculat|calculad|guess|forget|olvides|pen\b|boligrafo")
_ONLY = re.compile(r"\b(?:only|solo|solamente)\b")
_HARMLESS_WITH_ONLY = re.compile(
    r"\b(?:once|one|una?|vez)\b(?! (?:main )?(?:diagonal|row|fila|column))"
    r"|\b(?:expert|beginner|principiante|adult|logic|pencil|lapiz)|(?:numbers|digits"
    r"|numeros|cifras)[a-z ]{0,6} ~"
)
_UNEQUAL = re.compile(
    r"(?:different|distinct|unique) (?:sum|total)|sumas? (?:distint|diferent)|(?:sums"
    r"|totals) .*different"
)
_CAGE = re.compile(r"\b(?:cage|jaula)")
_BUT = re.compile(r"\b(?:but|though|if|unless|as long as|provided|pero|aunque|si|siempre que)\b")
_ALL_DIFFERENT = re.compile(r"\b(?:dif+erent|distin|unique|once\b|una (?:sola )?vez)")
_OF_A_TARGET = re.compile(r"target|result|objetivo|opera[tc]ion")
_ONE_DIAGONAL = re.compile(r"\b(?:the|one|a|la|una)(?: main| long)? diagonal\b")

_MONTH = (
    "(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|ene|abr|ago|dic|january|february|march|april"
    "|may|june|july|august|(?:septem|octo|novem|decem)ber|enero|febrero|marzo|abril|mayo|ju[nl]io"
    "|agosto|(?:septiem|octu|noviem|diciem)bre)"
)
_LABEL = (
    "(?:exercise|ex|ejercicio|ej|question|pregunta|problema?|puzzle|reto|challenge|desafio|page"
    "|pagina|pag|pp?|aged?|edad|year|curso|grade|grado|week|semana|day|dia|level|nivel|lesson"
    "|leccion|unit|unidad|tema|chapter|capitulo|(?:work)?(?:sheet|book)|libro|hoja|ficha|cuaderno"
    "|class|clase|group|grupo|room|aula|term|trimestre|task|tarea|homework|deberes|activity"
    "|activities|actividad|part|parte|section|test|examen|example|ejemplo|figure|fig"
    "|table|tabla|set"
    "|grid|game|round|issue|vol|volume|no|num|id|seed|order|orden|size|difficulty|dificultad|rating"
    "|due|maths?|matematicas|mates"
    "|score|mark|nota|date|fecha|clue|given|pista|(?:mon|tues|wednes|thurs|fri|satur|sun)day|lunes"
    "|martes|miercoles|jueves|viernes|sabado|domingo)"
)
_SPAN = r"\d+(?:[.,]\d+)?(?:(?: ?[-/] ?| (?:to|al?|of|de|and|y) )\d+)?"
_SEVERAL = rf"(?:\d+, ?){{0,9}}{_SPAN}"
# Pages, exercises, dates, marks and the like.
INCIDENTAL = re.compile(
    rf"(?<!this )(?<!est[ea] )(?<!each )(?<!cada )\b(?:(?:{_LABEL}e?s|squares|cuadrados)\W{{0,3}}"
    rf"(?:from |del? )?{_SEVERAL}|{_LABEL}(?: number| numero)?[ .:#]{{1,3}}{_SPAN})(?![\w/])"
    rf"|\b{_SEVERAL}(?:st|nd|rd|th)? (?:de |of )?{_MONTH}\b|\b{_MONTH}\.? {_SPAN}\b"
    rf"|\b{_SPAN} (?:years?|anos|min\w*|marks?|points?|pts|puntos?|stars|clues|pistas|puzzles"
    r"|magic squares|cuadrados magicos|de primaria|eso)\b"
    r"|\b\d{1,4}([-/.])\d\d?\1\d{2,4}\b|\b(?:19|20)\d\d[-/]\d+|\b\d\d?:\d\d\b"
    r"|\S+://\S+|(?<=\})\{[\d.]+\}"
)
# What numbers a title: "3. Complete…", "Magic square 12", "#4".
NUMBERED = re.compile(
    r"^\W*\d+(?:\.\d+)?(?:[.):]| -| (?=complet|fill|solve|magic|cuadrado|rellena"
    r"|resuelve))|[#°] ?\d+"
    r"|(?:^|(?<=[-.,:;] ))(?:[\w']+ )?(?<!the )(?<!del )(?:magic square|square"
    r"|cuadrado(?: magico)?(?: diabolico| del diablo)?|sums"
    r"|square of products|cuadrado de productos"
    r"|missing numbers|numeros que faltan|number|numero)(?: number| numero)? \d+\b(?![.,/]\d)"
)

_SMALL_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen",
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince "
    "dieciseis diecisiete dieciocho diecinueve veinte veintiuno veintidos veintitres veinticuatro "
    "veinticinco veintiseis veintisiete veintiocho veintinueve",
)
_TENS = (
    "twenty thirty forty fifty sixty seventy eighty ninety hundred",
    "veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa cien",
)
_NUMBERS = {word: n for words in _SMALL_NUMBERS for n, word in enumerate(words.split())}
_NUMBERS |= {word: 10 * n for words in _TENS for n, word in enumerate(words.split(), 2)}
_NUMBERS |= {"ciento": 100, "thousand": 1000, "mil": 1000}
_NUMBER = "|".join(word for word in _NUMBERS if word not in ("one", "uno", "once"))
# "One" and "once" are seldom numbers.
_IN_WORDS = re.compile(
    rf"\b(?:(?:{_NUMBER})(?:(?:[- ]|(?<=nta) y )(?:{_NUMBER}|one|uno)\b)*|(?:one"
    rf"|uno)(?= (?:to|al) )"
    r"|(?:(?<=suma )|(?<=sum[ae]n )|(?<=sume )|(?<=\bes )|(?<=ser )|(?<=del ))(?:once|uno))\b"
)


def in_figures(text: str) -> str:
    """Good enough to tell whether a number is one of the puzzle's, but not to read it."""
    return _IN_WORDS.sub(
        lambda found: str(sum(_NUMBERS.get(word, 0) for word in re.split("[- ]", found[0]))), text
    )


def sentences_in(text: str) -> list[str]:
    text = re.sub(r"(diagonal\w*) sombreadas?|shaded (diagonal)", r"\1\2", text)
    return re.split(r"[.!?;](?: |$)", text.replace("can't", "cannot").replace("n't", " not"))


def rule_in(sentence: str) -> str:
    """From the first clause that sounds like a rule or an instruction, to the end."""
    if _SIDE.match(sentence):
        return sentence
    clauses = re.finditer(r"(?:(?! - )[^,:(])+", sentence)
    return next((sentence[c.start() :] for c in clauses if _OF_A_RULE.search(c[0])), "")


def is_ordinary(rule: str, kind: str, may_repeat: bool) -> bool:
    """Whether it says no more than the kind's own rule does. Its numbers are not looked at."""
    known = _vocabulary(kind)
    is_plain = known.issuperset(_words_in(rule)) and not SOME_CELLS.search(rule)
    return is_plain and _has_the_usual_sense(rule, may_repeat)


def _has_the_usual_sense(rule: str, may_repeat: bool) -> bool:
    """Ordinary words make another rule with a stray "only" or "not"."""
    if (_ONLY.search(rule) and not _HARMLESS_WITH_ONLY.search(rule)) or _UNEQUAL.search(rule):
        return False
    if _REPEATS.search(rule) or (_SAME.search(rule) and _OF_SUMS.isdisjoint(_words_in(rule))):
        return may_repeat or bool(_NOT.search(rule))
    return not (_NOT.search(rule) or "ignor" in rule) or bool(_HARMLESS_WITH_NOT.search(rule))


def forbids_repeats_in_cages(sentence: str) -> bool:
    return any(
        bool(_NOT.search(clause))
        if _REPEATS.search(clause) or _SAME.search(clause)
        else _ALL_DIFFERENT.search(clause) and not _OF_A_TARGET.search(clause)
        for clause in _BUT.split(sentence)
        if _CAGE.search(clause)
    )


def states_diagonals(sentence: str) -> bool:
    """Whether it says plainly that both diagonals hold every colour."""
    rule = rule_in(sentence) or sentence.rpartition(":")[2].rpartition("(")[2]
    if "diagonal" not in rule or _ONE_DIAGONAL.search(rule) or re.search("s[yi]mm?etr", sentence):
        return False
    is_plain = _OF_ANY_RULE.issuperset(_words_in(rule))
    return is_plain and _has_the_usual_sense(rule, may_repeat=False)


def denies_diagonals(rule: str) -> bool:
    """Whether it says no more than that the diagonals do not count."""
    is_denied = "ignor" in rule or bool(_NOT.search(rule)) != bool(_REPEATS.search(rule))
    forbids = re.search(r"must|cannot|may not|never|debe|no (?:se )?puede|nunca", rule)
    is_plain = (_OF_ANY_RULE | _OF_A_CLASSROOM).issuperset(_words_in(rule))
    return "diagonal" in rule and is_denied and is_plain and not forbids


def _words_in(text: str) -> list[str]:
    return re.findall(r"(?<![\w'])[^\W\d_]+(?!\w)", text)


@cache
def _vocabulary(kind: str) -> frozenset[str]:
    keys = f"terms.kind.{kind}.rules", f"terms.kind.{kind}.title"
    own = " ".join(folded(template(language, key)) for language in LANGUAGES for key in keys)
    return _OF_ANY_RULE.union(_OF_A_CLASSROOM, _OF_SUMS, _words_in(own))

"""Which paragraphs are to be read aloud. Players may be shown them, so doubt counts against."""

import re
from dataclasses import replace

from app.rules.common.pasted_text import WORD
from app.rules.importers.adventures.blocks import BULLET, CUE, Block, ends_sentence, plain

FOR_THE_JUDGE = re.compile(
    r"\b(?:DC|PCs?|XP|GM|DM|NPCs?|hp|HD|AC|SAN|\d*[dD]\d+)\b"
    r"|(?i:\b(?:characters?|players?|investigators|adventure"
    r"|the (?:judge|keeper|referee)(?:’s note|'s note| should| may| can)"
    r"|saving throw|hit points|(?:luck|grit|skill) check|your (?:game|table|group|campaign))\b)"
)
# Weaker signs, which count only where nothing marks a passage.
ABOUT_THE_POSSE = re.compile(
    r"(?i)\b(?:the (?:posse|party|judge)|anyone who|anybody who|whoever|if (?:they|you)|"
    r"you (?:may|should|might|could|wish|want|can (?:run|use|skip))|"
    r"checks?|(?<!you )rounds?|damage)\b"
)
NOTE = re.compile(
    r"(?i)(?:\w+[’']s )?(?:notes?|tips?|judge|gm|keeper|sidebar|warning|development|treasure|"
    r"tactics|optional|secret)\b[^.:]{0,20}[:.]"
)
YOU = re.compile(r"(?i)\byou(?:rs?|rselves|rself)?\b")
SPEECH = re.compile(r"[“\"][^“”\"]{0,2000}[”\"]")
ITALIC = re.compile(r"(?<![*\w])([*_])(?![*_ ])((?:\*\*|[^*_]){1,5000}?)\1(?![*\w])")
CUE_END = re.compile(r"[^.:!?\])]{0,60}[:\])][*_]{0,3} |\.?\*\* | [–—-] ")
CUE_STOP = re.compile(r"Read [^.:!?]{0,80}\. ")
STOP = re.compile(r"(?<=[a-z]{2})[.!?][”\"]?(?= [A-Z“\"])")
FRONT = re.compile(r"(?i)intro|background|overview|summary|synopsis|credits|judge|running|about")


def with_passages(blocks: list[Block]) -> list[Block]:
    blocks = [part for block in blocks for part in _cue_apart(block)]
    texts = [it for it in blocks if it.kind == "text"]
    margin = min((it.indent for it in texts), default=0) + 1
    if (
        sum(len(it.text) for it in texts if it.indent > margin)
        > sum(len(it.text) for it in texts) * 0.6
    ):
        margin = 1000
    _mark_notes(blocks)
    styled = [it.kind == "text" and _set_apart(it, margin) for it in blocks]
    cues = sum(map(_is_a_cue, blocks))
    openers = [it for it in texts if it.area]
    unmarked = sum(styled) < max(2, sum(it.kind == "heading" for it in blocks) / 6)
    by_custom = cues < 2 and sum(_tells_you(it.words) for it in openers) * 2 >= len(openers) > 2
    found: list[Block] = []
    for block, apart in zip(blocks, styled, strict=True):
        last = found[-1] if found else None
        if block.kind != "text" or last is None or _is_a_cue(block) or block.text[0] == "|":
            found.append(block)
        elif apart or _goes_on_quoting(last, block) or _opens_quoted(last, block):
            found.append(_aloud(block))
        elif _is_a_cue(last):
            found += _until_the_judges(block, FOR_THE_JUDGE)
        elif block.box or not unmarked or BULLET.match(block.text):
            found.append(block)
        elif last.kind == "aloud" or (last.kind == "heading" and not FRONT.search(last.text)):
            first, *rest = _until_the_judges(block, FOR_THE_JUDGE)
            sure = _tells_you(first.words) or (
                by_custom and block.area and not ABOUT_THE_POSSE.search(first.words)
            )
            found += [first, *rest] if sure else [block]
        else:
            found.append(block)
    for block in found:
        if block.kind == "aloud" and re.fullmatch(r"[“\"][^“”\"]*[”\"]", block.text):
            block.text = block.text[1:-1].strip()
    return found


def _is_a_cue(block: Block) -> bool:
    """Whether it ends by saying to read what comes next."""
    if block.kind not in ("text", "heading"):
        return False
    last = re.split(r"(?<=[.!?]) ", block.words[-240:])[-1]
    return bool(CUE.search(last)) and not re.search(
        r"(?i)\b(?:not|never|italics?|is|are) (?:meant|to be|read)\b", last
    )


def _cue_apart(block: Block) -> list[Block]:
    """A passage may begin on the line of its "Read aloud:"."""
    cue = CUE.search(block.text) if block.kind == "text" else None
    colon = cue and CUE_END.match(block.text, cue.end() - cue[0].endswith(":"))
    if cue and not colon and (stop := CUE_STOP.match(block.text, cue.start())):
        colon = stop if _tells_you(block.text[stop.end() :][:400]) else None
    if not colon or len(block.text[colon.end() :].split()) < 4:
        return [block]
    seams = [seam - colon.end() for seam in block.seams if seam > colon.end()]
    lead = replace(block, text=plain(block.text[: colon.end()]), seams=[], box="note")
    return [lead, replace(block, text=block.text[colon.end() :], seams=seams, area="")]


def _mark_notes(blocks: list[Block]) -> None:
    """A box that has a heading or a stat block in it is the judge's, from there on."""
    noting = False
    for block in blocks:
        opens = block.kind in ("heading", "creature") or bool(NOTE.match(block.words))
        opens = opens or (block.text.startswith("**") and not ends_sentence(block.words))
        noting = bool(block.box) and (noting or opens) and not _is_a_cue(block)
        if noting and block.box == "quote":
            block.box = "note"


def _set_apart(block: Block, margin: int) -> bool:
    words = block.words
    if block.box == "aloud":
        return True
    if FOR_THE_JUDGE.search(words) or NOTE.match(words) or BULLET.match(block.text):
        return False
    count, whole = len(words.split()), ends_sentence(words) or words[-1:] in '—”"'
    if block.box == "note":
        return False
    italic = sum(len(found[2]) for found in ITALIC.finditer(block.text)) > len(words) * 0.85
    quoted = words[:1] in '“"' and (words[-1] in '”"' or not re.search(r"[”\"]", words[1:]))
    indented = block.indent > margin and not words[0].isdigit()
    return whole and (
        (count > 3 and block.box == "quote")
        or (count > 5 and italic)
        or (count > 11 and (quoted or indented))
    )


def _opens_quoted(last: Block, block: Block) -> bool:
    """Straight under a scene's heading, even a short quotation is a passage."""
    words = block.words
    opens = last.kind == "heading" and not (FRONT.search(last.text) or block.box)
    whole = SPEECH.fullmatch(words) and len(words.split()) > 3
    return bool(opens and whole and not FOR_THE_JUDGE.search(words))


def _goes_on_quoting(last: Block, block: Block) -> bool:
    unclosed = (
        last.kind == "aloud" and last.text[0] in '“"' and not re.search(r"[”\"]", last.text[1:])
    )
    boxed = last.kind == "aloud" and last.box == block.box == "quote" and not block.gap
    goes_on = boxed or (unclosed and block.words[-1:] in '”"')
    return goes_on and not FOR_THE_JUDGE.search(block.words)


def _tells_you(words: str) -> bool:
    told = SPEECH.sub("", words)
    return bool(YOU.search(told)) and not ABOUT_THE_POSSE.search(told) and len(words.split()) > 7


def _aloud(block: Block) -> Block:
    text = block.words if block.text[0] in "*_" else block.text
    return replace(block, kind="aloud", text=text)


def _until_the_judges(block: Block, sign: re.Pattern[str]) -> list[Block]:
    """A passage whose last line was full has been joined to the paragraph after it."""
    found = sign.search(block.text) or (
        block.seams and ABOUT_THE_POSSE.search(block.text, block.seams[0])
    )
    if not found:
        return [_aloud(block)]
    # Where it was copied as one line, any sentence but the first may have ended a paragraph.
    stops = block.seams or [stop.end() for stop in STOP.finditer(block.text)][1:]
    seams = [seam for seam in stops if seam <= found.start()]
    if not seams:
        return [block]
    yours = [you.end() for you in YOU.finditer(block.text, 0, seams[-1])]
    cut = next(seam for seam in seams if seam >= max(yours, default=0))
    if not (block.seams or _tells_you(block.text[:cut])):
        return [block]
    rest = replace(block, text=block.text[cut:].strip(), seams=[], area="")
    return [
        _aloud(replace(block, text=block.text[:cut])),
        *([rest] if WORD.search(rest.text) else []),
    ]

"""Every catalogue is whole, and the page's English is all in it."""

import gzip
import json
import re
import subprocess
from itertools import product
from pathlib import Path

import pytest

import maze
from maze.base.errors import ENGLISH, LISTS, LOCALES, MazeError, Message, _by_braces, slots_of
from maze.base.languages import LANGUAGES, catalogue, unworded
from maze.draw.colors import THEMES
from maze.draw.pictures import PICTURES
from maze.site.languages import language_files
from maze.site.page import contents
from maze.web.menus import menus
from maze.write.html import bundle
from tests.outside import program
from tests.wording import english_in_place, scripts

OTHERS = [name for name in LANGUAGES if name != "en"]
NUMBERS = 0, 1, 2, 5, 11, 21, 100, 1200
COMPARE = """
const { IntlMessageFormat } = await import("intl-messageformat");
const trials = JSON.parse((await import("node:fs")).readFileSync(0, "utf8"));
console.log(JSON.stringify(trials.flatMap(([name, code, slots, styled]) => {
  const ours = speaker({ name, words: {} })({ code, slots }).replace(/[\\u2068\\u2069]/g, "");
  const theirs = new IntlMessageFormat(code, `${name}-u-nu-latn`, {}, { ignoreTag: true }).format(styled);
  return ours === theirs ? [] : [[name, ours, theirs]];
})));"""


def in_node(source, given=None):
    """What a program prints that has `speaker`, in a browser of no region."""
    entry = 'import { speaker } from "./words.js";\nglobalThis.speaker = speaker;'
    words = bundle.joined("entry.js", lambda name: entry if name == "entry.js" else bundle.source(name))
    browser = 'Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });'
    command = [program("node"), "--input-type=module", "--eval", browser + words + source]
    return json.loads(subprocess.check_output(command, input=json.dumps(given), text=True))


def cases_of(style):
    return {case.split(",")[-1].strip() for case in _by_braces(style)[:-1:2]}


def uses_of(template):
    """What each slot needs to be given. A translation may change a number's or a word's form."""
    return {
        (
            name,
            frozenset(cases_of(style)) if style.startswith("select") else style in LISTS,
            style == "quoted",
        )
        for name, style in slots_of(template)
    }


def test_the_catalogue_has_all_of_the_pages_english_and_no_more():
    assert {key for key, text in ENGLISH.items() if key == text} == english_in_place()


def test_no_script_builds_a_sentence_of_its_own():
    templates = (text for script in scripts().values() for text in re.findall("`([^`\n]*)`", script))
    assert [
        text for text in templates if re.search(r"[A-Za-z]{2} [a-z]", re.sub(r"\$\{.*?\}", "", text))
    ] == []


def test_every_word_of_the_player_is_used():
    code = "".join(scripts().values())
    derived = {"up_left", "up_right", "down_left", "down_right", "circle", "triangle", "star"}
    names = {key.removeprefix("play-") for key in ENGLISH if key.startswith("play-")} - derived
    assert [name for name in names if not re.search(rf'"{name}"|\b{name}[:,]', code)] == []


def test_every_term_is_a_name_of_ours_and_every_name_on_the_page_has_one():
    terms = {key.removeprefix("term-"): text for key, text in ENGLISH.items() if key.startswith("term-")}
    python = "".join(path.read_text("utf-8") for path in Path("maze").rglob("*.py"))
    assert [name for name, text in terms.items() if name != text or f'"{name}"' not in python] == []
    assert {*menus()["outlines"], *menus()["endpoints"], *THEMES, *PICTURES} <= terms.keys()


def test_each_language_has_one_file():
    assert {path.stem for path in LOCALES.iterdir()} == set(LANGUAGES)


@pytest.mark.parametrize("language", OTHERS)
def test_a_language_has_every_message_with_the_same_slots(language):
    words = catalogue(language)
    assert list(words) == list(ENGLISH)
    assert [key for key, text in words.items() if not text or uses_of(text) != uses_of(ENGLISH[key])] == []
    assert len({words[f"term-{name}"] for name in menus()["endpoints"]}) == len(menus()["endpoints"])


def test_every_plural_has_the_forms_of_its_language():
    ask = "console.log(JSON.stringify(%s.map(name => %s.map(n => new Intl.PluralRules(name).select(n)))))"
    for language, forms in zip(OTHERS, in_node(ask % (OTHERS, list(NUMBERS[1:]))), strict=True):
        styles = (style for text in catalogue(language).values() for _, style in slots_of(text))
        assert [s for s in styles if s.startswith("plural") and not {*forms, "other"} <= cases_of(s)] == []


def trials_of(template):
    """Slots that reach every case, as we name them and as ICU does."""
    styles = dict(
        sorted(slots_of(template), key=lambda slot: slot[1].startswith(("select", "plural", "number")))
    )
    counts = NUMBERS if "plural" in template else NUMBERS[-1:]
    choices = {name: sorted(cases_of(s)) for name, s in styles.items() if s.startswith("select")}
    for count, *chosen in product(counts, *choices.values()):
        slots = {name: count if s.startswith(("plural", "number")) else "7" for name, s in styles.items()}
        slots |= dict(zip(choices, chosen, strict=True))
        yield (
            slots,
            slots | {f"{name}_{style}": slots[name] for name, style in slots_of(template) if style.isalpha()},
        )


def test_every_message_is_icu_and_is_filled_as_formatjs_fills_it():
    texts = [(name, text) for name in LANGUAGES for text in catalogue(name).values() if "{" in text]
    trials = [(name, text, *trial) for name, text in texts for trial in trials_of(text)]
    assert len(trials) > 5000
    assert in_node(COMPARE, trials) == []
    assert in_node(COMPARE, [("en", "it''s {n}", {"n": 1}, {"n": 1})])  # ICU's escapes, which we lack


def test_pythons_message_is_worded_with_its_names_lists_and_inner_messages():
    with pytest.raises(MazeError) as refused:
        maze.generate("{x}" * 20, 3)
    said = [refused.value.message, Message("mask-unknown", mask="a", outlines=["b", "c", "d"])]
    words = {
        key: catalogue("es")[key] for key in catalogue("es") if key.startswith(("value-", "term-", "mask-"))
    }
    ask = "console.log(JSON.stringify(%s.map(said => speaker(%s)(said))))"
    whole, listed = in_node(ask % (json.dumps(unworded(said)), json.dumps({"name": "es", "words": words})))
    assert "filas" in whole.lower()
    assert "{x}" * 13 + "{…" in whole
    assert "b, c o d" in listed
    assert in_node(ask % (json.dumps(unworded(said)), "")) == said


def test_a_language_adds_at_most_4_kb_before_a_link_plays():
    files = language_files(**contents())
    sizes = {name: len(gzip.compress(data, 6)) for name, data in files.items() if "-all" not in name}
    assert len(sizes) == 3 * len(OTHERS)
    assert {name: size for name, size in sizes.items() if size > 4000} == {}


def test_digits_are_taken_as_other_keyboards_type_them():
    arabic, wide = "\u0661\u0662", "\uff11\uff15"
    made = maze.generate(arabic, wide, start="\u0663\u060c\u0667", braid="\uff10\uff0e\uff15", seed=1)
    assert made == maze.generate(12, 15, start=(3, 7), braid=0.5, seed=1)

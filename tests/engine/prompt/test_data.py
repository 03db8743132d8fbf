"""The files in assets/readings are as the code expects."""

import re

from zhengyin.engine.prompt.lexicon import FOLDER, look_up, read_table
from zhengyin.engine.prompt.pinyin import parse_reading

LEXICON = [line.split("\t") for line in (FOLDER / "lexicon.tsv").read_text(encoding="utf-8").splitlines()]
GRAMMAR = [
    line.split(" ", 1)
    for line in (FOLDER / "grammar.txt").read_text(encoding="utf-8").splitlines()
    if line and not line.startswith("#")
]
CLASSES = {name for name, rest in GRAMMAR if rest.startswith("=")}
RULES = [(word, rule) for words, rule in GRAMMAR if words not in CLASSES for word in words.split("|")]


def test_the_lexicon_is_sorted_for_binary_search():
    keys = [row[0].encode() for row in LEXICON]
    assert keys == sorted(set(keys))


def test_each_character_of_each_word_has_readings():
    assert [row[0] for row in LEXICON if len(row[3].split()) != len(row[0])] == []


def test_every_reading_is_legal():
    columns = [*(column for row in LEXICON for column in row[3:]), *(rule.split(":")[0] for _, rule in RULES)]
    names = set(re.split("[ /]", " ".join(columns))) - {"", "*", "r5", "split"}
    assert {str(parse_reading(name)) for name in names} == names


def test_rules_are_well_formed():
    for word, rule in RULES:
        readings, colon, context = rule.partition(":")
        assert len(word) > 1 if readings == "split" else len(readings.split()) == len(word), (word, rule)
        assert context.split().count("_") == len(colon), (word, rule)
        assert set(re.findall("[A-Z]{2,}", context)) <= CLASSES, (word, rule)


def test_a_star_stands_beside_one_character_only():
    assert [line for _, line in GRAMMAR if re.search(r"\*[一-鿿]{2}|[一-鿿]{2}\*", line)] == []


def test_the_lexicon_has_the_corrections():
    corrections = read_table("corrections.txt")
    assert {word: look_up(word).mainland for word in corrections} == corrections


def test_names_use_readings_that_their_characters_have():
    for character, (readings,) in read_table("names.txt").items():
        assert set(readings) <= set(look_up(character).every_reading), character


def test_rules_are_for_words_of_the_lexicon():
    assert {word for word, _ in RULES if "*" not in word and look_up(word) is None} == set()


def test_no_rule_is_hidden_by_a_default_above_it():
    settled = set()
    for word, rule in RULES:
        assert word not in settled, (word, rule)
        if ":" not in rule:
            settled.add(word)

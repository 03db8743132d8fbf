"""Text or pinyin to syllables, with every reading that a teacher would accept."""

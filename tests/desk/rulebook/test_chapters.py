from paradox_desk.desk.rulebook.chapters import chapters, search


def names(passages):
    return [rule.name for passage in passages for _, rule in passage.rules]


def test_every_rule_is_in_exactly_one_chapter(rulebook):
    passages = [passage for chapter in chapters(rulebook) for passage in chapter.passages]
    assert sorted(names(passages)) == sorted(rule.name for rule in rulebook.rules())


def test_a_search_puts_names_before_mentions(rulebook):
    assert names(search(rulebook, "FORCE brute")) == ["Brute Force", "Bruiser", "Soldier"]
    assert search(rulebook, "zzz (") == []

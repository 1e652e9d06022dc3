import gc


def test_secrets_are_still_shaded_after_python_collects_its_garbage(person):
    person.menu("add_note")
    person.fill("Notes", "Seen ")
    gc.collect()
    person.type("%%hidden%%")
    shaded = person.field("Notes").document().firstBlock().layout().formats()
    assert [(each.start, each.length) for each in shaded] == [(5, 10)]

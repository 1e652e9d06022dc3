def test_every_file_that_is_listed_for_windows_exists(packaging_folder):
    lines = (packaging_folder / "wine-tests.txt").read_text("utf-8").splitlines()
    listed = [line for line in lines if not line.startswith("#")]
    assert listed
    assert [each for each in listed if not (packaging_folder.parent / each).exists()] == []

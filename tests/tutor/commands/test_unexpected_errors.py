from zhengyin.tutor.error_log import MOST_BYTES, log_error, log_path


def fail(*_):
    raise ZeroDivisionError("for the log alone")


def test_a_command_logs_it_and_says_so_in_plain_words(zhengyin, monkeypatch):
    monkeypatch.setattr("zhengyin.tutor.commands.doctor.run", fail)
    outcome = zhengyin("doctor")
    assert outcome.status == 1
    assert str(log_path()) in outcome.err
    assert "for the log alone" in log_path().read_text()


def test_every_row_of_a_list_still_gets_its_line(zhengyin, monkeypatch, tmp_path):
    (tmp_path / "list.csv").write_text("audio,text\na.wav,你\nb.wav,好\n", "utf-8")
    monkeypatch.setattr("zhengyin.tutor.batch.recording_list.read_audio", fail)
    outcome = zhengyin("score", "--list", tmp_path / "list.csv", "--json")
    assert outcome.status == 1
    assert ["unexpected" in row["reason"] for row in outcome.objects] == [True, True]


def test_a_refusal_is_not_logged(zhengyin):
    assert zhengyin("score", "gone.wav", "--text", "你").status == 1
    assert not log_path().exists()


def test_the_log_keeps_to_its_size_and_keeps_the_newest(home):
    for number in range(60):
        log_error(ValueError("错\udcff" * 50_000 + str(number)))
    assert sum(path.stat().st_size for path in home.iterdir()) < 2.5 * MOST_BYTES
    assert log_path().read_text("utf-8").rstrip().endswith("59")


def test_with_no_data_folder_the_details_go_to_standard_error(home, monkeypatch, capsys):
    (home / "file").touch()
    monkeypatch.setenv("ZHENGYIN_HOME", str(home / "file" / "folder"))
    log_error(ValueError("still told"))
    assert "still told" in capsys.readouterr().err

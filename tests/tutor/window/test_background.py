import threading

from zhengyin.tutor.window.background import Worker
from zhengyin.tutor.window.failures import explain


def test_jobs_run_on_another_thread_and_report_on_this_one(qapp, until):
    worker, reports = Worker(qapp), []
    worker.run(
        threading.get_ident,
        done=lambda ran: reports.append((ran, threading.get_ident())),
        failed=reports.append,
    )
    until(lambda: reports)
    worker.close()
    assert reports[0][0] != reports[0][1] == threading.get_ident()


def test_an_unexpected_error_is_logged_and_put_in_words(qapp, until, caplog):
    worker, errors = Worker(qapp), []
    worker.run(lambda: 1 / 0, failed=errors.append)
    until(lambda: errors)
    worker.close()
    assert explain(errors[0]) == "Something went wrong: division by zero"
    assert "ZeroDivisionError" in caplog.text

import threading

from zhengyin.tutor.window.background import Worker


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

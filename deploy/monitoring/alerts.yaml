# Prometheus alert rules. alerts.test.yaml shows when each fires.
groups:
  - name: parlour
    rules:
      - alert: ParlourCommitsFailing
        expr: sum(rate(parlour_journal_commit_failures_total[2m])) > 0
        for: 3m
        labels:
          severity: critical
        annotations:
          summary: Moves can't be stored, so tables pause.
          description: Check Postgres, its disk, and the log of rooms.

      - alert: ParlourJournalBacklog
        expr: max(parlour_journal_queue_depth) > 1024
        for: 2m
        labels:
          severity: warning
        annotations:
          summary: More than two full batches of moves wait for a commit.
          description: Postgres commits too slowly for this load.

      - alert: ParlourMovesSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(parlour_move_duration_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: More than one move in a hundred takes over 250 ms.
          description: If commits are quick, rooms is short of CPU.

      - alert: ParlourCallsFailing
        expr: |
          sum(rate(rpc_server_call_duration_seconds_count{rpc_method=~"parlour[.].*", rpc_response_status_code=~"INTERNAL|UNKNOWN|UNAVAILABLE|DATA_LOSS"}[5m]))
            / sum(rate(rpc_server_call_duration_seconds_count{rpc_method=~"parlour[.].*"}[5m])) > 0.05
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: More than 5% of calls fail through the server's fault.
          description: The dashboard shows which methods fail.

      - alert: ParlourMailFailing
        expr: |
          sum(increase(parlour_mail_attempts_total{outcome="failed"}[15m])) > 0
            and sum(increase(parlour_mail_attempts_total{outcome="sent"}[15m])) == 0
            and max(parlour_mail_queue_depth) > 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: No mail goes out, so nobody can verify an address.
          description: The admin's page shows the mail server's answer.

      - alert: ParlourLabBacklog
        expr: max(parlour_lab_queue_depth) > 150
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: The lab's queue is near its default limit of 200.
          description: Add replicas of experiments.

      - alert: ParlourGameReportsWaiting
        expr: max(parlour_studio_reports_open) > 0
        for: 1d
        labels:
          severity: warning
        annotations:
          summary: Players' reports of studio games have been open for a day.
          description: An admin takes the game down or dismisses them, at /admin/games.

      - alert: ParlourStudioFailing
        expr: |
          sum(rate(rpc_server_call_duration_seconds_count{rpc_method=~"parlour[.]studio[.].*", rpc_response_status_code=~"INTERNAL|UNKNOWN|UNAVAILABLE|DATA_LOSS"}[5m]))
            / sum(rate(rpc_server_call_duration_seconds_count{rpc_method=~"parlour[.]studio[.].*"}[5m])) > 0.05
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: More than 5% of the studio's calls fail, so designers may be unable to save.
          description: Running matches go on. Check the log of studio.

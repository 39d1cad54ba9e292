# For `promtool test rules`. In each case the first hour is healthy and the second is not.
rule_files:
  - alerts.yaml
tests:
  # One failed commit is no outage, and steady failures are.
  - interval: 1m
    input_series:
      - series: 'parlour_journal_commit_failures_total'
        values: 0x5 1x54 1+10x60
    alert_rule_test:
      - alertname: ParlourCommitsFailing
        eval_time: 55m
      - alertname: ParlourCommitsFailing
        eval_time: 115m
        exp_alerts:
          - exp_labels:
              severity: critical
            exp_annotations:
              summary: Moves can't be stored, so tables pause.
              description: Check Postgres, its disk, and the log of rooms.

  - interval: 1m
    input_series:
      - series: 'parlour_journal_queue_depth'
        values: 100x60 2000x60
    alert_rule_test:
      - alertname: ParlourJournalBacklog
        eval_time: 55m
      - alertname: ParlourJournalBacklog
        eval_time: 115m
        exp_alerts:
          - exp_labels:
              severity: warning
            exp_annotations:
              summary: More than two full batches of moves wait for a commit.
              description: Postgres commits too slowly for this load.

  - interval: 1m
    input_series:
      - series: 'parlour_move_duration_seconds_bucket{le="0.25"}'
        values: 0+100x60 6090+90x60
      - series: 'parlour_move_duration_seconds_bucket{le="1"}'
        values: 0+100x120
      - series: 'parlour_move_duration_seconds_bucket{le="+Inf"}'
        values: 0+100x120
    alert_rule_test:
      - alertname: ParlourMovesSlow
        eval_time: 55m
      - alertname: ParlourMovesSlow
        eval_time: 115m
        exp_alerts:
          - exp_labels:
              severity: warning
            exp_annotations:
              summary: More than one move in a hundred takes over 250 ms.
              description: If commits are quick, rooms is short of CPU.

  # A refusal is the caller's fault.
  - interval: 1m
    input_series:
      - series: 'rpc_server_call_duration_seconds_count{rpc_method="parlour.rooms.v1.RoomService/MakeMove", rpc_response_status_code="OK"}'
        values: 0+100x120
      - series: 'rpc_server_call_duration_seconds_count{rpc_method="parlour.rooms.v1.RoomService/MakeMove", rpc_response_status_code="ABORTED"}'
        values: 0+100x120
      - series: 'rpc_server_call_duration_seconds_count{rpc_method="parlour.rooms.v1.RoomService/MakeMove", rpc_response_status_code="UNAVAILABLE"}'
        values: 0x60 50+50x60
    alert_rule_test:
      - alertname: ParlourCallsFailing
        eval_time: 55m
      - alertname: ParlourCallsFailing
        eval_time: 115m
        exp_alerts:
          - exp_labels:
              severity: critical
            exp_annotations:
              summary: More than 5% of calls fail through the server's fault.
              description: The dashboard shows which methods fail.

  # Some bad addresses are no outage.
  - interval: 1m
    input_series:
      - series: 'parlour_mail_attempts_total{outcome="failed"}'
        values: 0+1x120
      - series: 'parlour_mail_attempts_total{outcome="sent"}'
        values: 0+1x60 60x60
      - series: 'parlour_mail_queue_depth'
        values: 3x120
    alert_rule_test:
      - alertname: ParlourMailFailing
        eval_time: 55m
      - alertname: ParlourMailFailing
        eval_time: 115m
        exp_alerts:
          - exp_labels:
              severity: warning
            exp_annotations:
              summary: No mail goes out, so nobody can verify an address.
              description: The admin's page shows the mail server's answer.

  - interval: 1m
    input_series:
      - series: 'parlour_lab_queue_depth'
        values: 20x60 180x60
    alert_rule_test:
      - alertname: ParlourLabBacklog
        eval_time: 55m
      - alertname: ParlourLabBacklog
        eval_time: 115m
        exp_alerts:
          - exp_labels:
              severity: warning
            exp_annotations:
              summary: The lab's queue is near its default limit of 200.
              description: Add replicas of experiments.

  # A report that is handled within a day is no cause.
  - interval: 1m
    input_series:
      - series: 'parlour_studio_reports_open'
        values: 1x50 0x9 1x1500
    alert_rule_test:
      - alertname: ParlourGameReportsWaiting
        eval_time: 24h30m
      - alertname: ParlourGameReportsWaiting
        eval_time: 25h30m
        exp_alerts:
          - exp_labels:
              severity: warning
            exp_annotations:
              summary: Players' reports of studio games have been open for a day.
              description: An admin takes the game down or dismisses them, at /admin/games.

  # The studio's few calls would vanish among the moves.
  - interval: 1m
    input_series:
      - series: 'rpc_server_call_duration_seconds_count{rpc_method="parlour.rooms.v1.RoomService/MakeMove", rpc_response_status_code="OK"}'
        values: 0+1000x120
      - series: 'rpc_server_call_duration_seconds_count{rpc_method="parlour.studio.v1.StudioService/SaveFile", rpc_response_status_code="OK"}'
        values: 0+10x60 600x60
      - series: 'rpc_server_call_duration_seconds_count{rpc_method="parlour.studio.v1.StudioService/SaveFile", rpc_response_status_code="INTERNAL"}'
        values: 0x60 0+10x60
    alert_rule_test:
      - alertname: ParlourStudioFailing
        eval_time: 55m
      - alertname: ParlourCallsFailing
        eval_time: 115m
      - alertname: ParlourStudioFailing
        eval_time: 115m
        exp_alerts:
          - exp_labels:
              severity: warning
            exp_annotations:
              summary: More than 5% of the studio's calls fail, so designers may be unable to save.
              description: Running matches go on. Check the log of studio.

# promtool test rules alerts_test.yml. Each case lists every alert that fires.
rule_files: [alerts.yml]

tests:
  - name: a healthy stack, through one takeover and one failed receipt
    interval: 1m
    input_series:
      - {series: 'up{job="tacet", instance="a"}', values: 1x30}
      - {series: 'up{job="tacet", instance="b"}', values: 1x10 0 1x20}
      - {series: 'up{job="tacet-relay", instance="r"}', values: 1x30}
      - {series: 'tacet_ready{instance="a"}', values: 1x10 0 1x20}
      - {series: 'tacet_partitions{instance="a"}', values: 16x30}
      - {series: 'tacet_partitions{instance="b"}', values: 16x30}
      - {series: 'tacet_partitions_owned{instance="a"}', values: 8x30}
      - {series: 'tacet_partitions_owned{instance="b"}', values: 8x10 0 8x20}
      - {series: 'tacet_lag_seconds{partition="0"}', values: 0x10 40 0x20}
      - {series: 'tacet_partition_restarts_total{instance="a"}', values: 0x10 32x20}
      - {series: 'tacet_attention_total{kind="opt_out", status="open"}', values: 0+1x30}
      - {series: 'tacet_attention_total{kind="safety", status="resolved"}', values: 0+1x30}
      - {series: 'tacet_stream_bytes{stream="TACET_IN"}', values: 70x30}
      - {series: 'tacet_stream_limit_bytes{stream="TACET_IN"}', values: 100x30}
      - {series: 'tacet_stream_bytes{stream="TACET_FACTS"}', values: 900x30}
      - {series: 'tacet_stream_replicas{stream="TACET_IN"}', values: 3x30}
      - {series: 'tacet_stream_replicas_current{stream="TACET_IN"}', values: 3x10 2 3x20}
      - {series: 'tacet_relay_receipts_total{status="failed"}', values: 0x10 1x20}
      - {series: 'tacet_relay_holdups_total{instance="r"}', values: 0x10 50x20}
      - {series: 'tacet_sender_backlog{sender="relay"}', values: 0x10 500 0x20}
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertstate="firing"}[30m])
        eval_time: 30m
        exp_samples: []

  - name: nothing is scraped
    promql_expr_test:
      - expr: &firing count by (alertname, severity) (ALERTS{alertstate="firing"})
        eval_time: 2m
        exp_samples:
          - {labels: '{alertname="TacetNoGate", severity="page"}', value: 1}

  - name: every process is down
    interval: 1m
    input_series:
      - {series: 'up{job="tacet", instance="a"}', values: 0x10}
      - {series: 'up{job="tacet-relay", instance="r"}', values: 0x10}
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples:
          - {labels: '{alertname="TacetNoGate", severity="page"}', value: 1}
          - {labels: '{alertname="TacetGateDown", severity="ticket"}', value: 1}
          - {labels: '{alertname="TacetRelayDown", severity="page"}', value: 1}

  - name: a gate cannot decide
    interval: 1m
    input_series:
      - &gate {series: 'up{job="tacet", instance="a"}', values: 1x30}
      - {series: 'tacet_ready{instance="a"}', values: 0x30}
      - {series: 'tacet_partitions{instance="a"}', values: 16x30}
      - {series: 'tacet_partitions_owned{instance="a"}', values: 8x30}
      - {series: 'tacet_lag_seconds{partition="3"}', values: 0+60x30}
      - {series: 'tacet_partition_restarts_total{instance="a"}', values: 0+60x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 15m
        exp_samples:
          - {labels: '{alertname="TacetNotReady", severity="page"}', value: 1}
          - {labels: '{alertname="TacetPartitionsUnowned", severity="page"}', value: 1}
          - {labels: '{alertname="TacetLagging", severity="page"}', value: 1}
          - {labels: '{alertname="TacetPartitionsRestarting", severity="ticket"}', value: 1}

  - name: one item of each kind that matters
    interval: 1m
    input_series:
      - *gate
      - {series: 'tacet_attention_total{kind="safety", status="open"}', values: 0 0 1x10}
      - {series: 'tacet_attention_total{kind="state_unknown", status="open"}', values: 0 0 1x10}
      - {series: 'tacet_attention_total{kind="gap", status="open"}', values: 0 0 1x10}
      - {series: 'tacet_attention_total{kind="send_failed", status="open"}', values: 0 0 1x10}
      - {series: 'tacet_attention_total{kind="send_unknown", status="open"}', values: 0 0 1x10}
      - {series: 'tacet_attention_total{kind="invalid_event", status="open"}', values: 0 0 1x10}
    promql_expr_test:
      - expr: *firing
        eval_time: 3m
        exp_samples:
          - {labels: '{alertname="TacetPage", severity="page"}', value: 2}
          - {labels: '{alertname="TacetGap", severity="page"}', value: 1}
          - {labels: '{alertname="TacetSendsFailing", severity="ticket"}', value: 2}
          - {labels: '{alertname="TacetLaneFaulty", severity="ticket"}', value: 1}

  - name: the streams fill, with a node down
    interval: 1m
    input_series:
      - *gate
      - {series: 'tacet_stream_bytes{stream="TACET_IN"}', values: 85x30}
      - {series: 'tacet_stream_limit_bytes{stream="TACET_IN"}', values: 100x30}
      - {series: 'tacet_stream_bytes{stream="TACET_OUT"}', values: 490x30}
      - {series: 'tacet_stream_limit_bytes{stream="TACET_OUT"}', values: 500x30}
      - {series: 'tacet_stream_replicas{stream="TACET_IN"}', values: 3x30}
      - {series: 'tacet_stream_replicas_current{stream="TACET_IN"}', values: 2x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 15m
        exp_samples:
          - {labels: '{alertname="TacetStreamFilling", severity="ticket"}', value: 2}
          - {labels: '{alertname="TacetStreamFull", severity="page"}', value: 1}
          - {labels: '{alertname="TacetReplicaBehind", severity="ticket"}', value: 1}

  - name: other files fill the disk
    interval: 1m
    input_series:
      - *gate
      - {series: 'tacet_disk_free_bytes', values: 50x30}
      - {series: 'tacet_disk_size_bytes', values: 1000x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 15m
        exp_samples:
          - {labels: '{alertname="TacetDiskFilling", severity="ticket"}', value: 1}

  - name: the disk fills until the streams have no room at all
    interval: 1m
    input_series:
      - *gate
      - {series: 'tacet_storage_bytes', values: 850x30}
      - {series: 'tacet_storage_limit_bytes', values: 1000x15 0x14}
    promql_expr_test:
      - expr: *firing
        eval_time: 15m
        exp_samples:
          - {labels: '{alertname="TacetStorageFilling", severity="ticket"}', value: 1}
      - expr: *firing
        eval_time: 20m
        exp_samples:
          - {labels: '{alertname="TacetStorageFilling", severity="ticket"}', value: 1}
          - {labels: '{alertname="TacetStorageFull", severity="page"}', value: 1}

  - name: the webhooks fail
    interval: 1m
    input_series:
      - *gate
      - {series: 'tacet_relay_receipts_total{status="confirmed"}', values: 0+6x30}
      - {series: 'tacet_relay_receipts_total{status="unknown"}', values: 0+4x30}
      - {series: 'tacet_relay_holdups_total{instance="r"}', values: 0+6x30}
      - {series: 'tacet_sender_backlog{sender="relay"}', values: 200+10x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 15m
        exp_samples:
          - {labels: '{alertname="TacetSendsUnconfirmed", severity="page"}', value: 1}
          - {labels: '{alertname="TacetRelayHeldUp", severity="page"}', value: 1}
          - {labels: '{alertname="TacetSenderBehind", severity="ticket"}', value: 1}

# Gates are scraped as the job tacet, and relays as tacet-relay. The rules assume one namespace.
groups:
  - name: tacet-gate
    rules:
      - alert: TacetNoGate
        expr: absent(up{job="tacet"} == 1)
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "No gate is up, so no message goes out."
          description: "Drafts wait on the bus and may expire there. Start a gate, or check the scrape token."
      - alert: TacetGateDown
        expr: up{job="tacet"} == 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "The gate {{ $labels.instance }} is down."
          description: "Any other gate has taken its partitions. Read its log."
      - alert: TacetNotReady
        expr: tacet_ready == 0
        for: 2m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.instance }} is up and cannot work."
          description: "Its /readyz says why."
      - alert: TacetPartitionsUnowned
        expr: max(tacet_partitions) - sum(tacet_partitions_owned) > 0
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "{{ $value }} partitions have no owner."
          description: "Their threads get no verdicts. Run `tacet status`, and check that every gate is scraped."
      - alert: TacetLagging
        expr: max(tacet_lag_seconds) > 30
        for: 2m
        labels: {severity: page}
        annotations:
          summary: "Events have waited {{ $value | humanizeDuration }} to be judged."
          description: "Run `tacet status`. If the bus and store are well, add a gate."
      - alert: TacetPartitionsRestarting
        expr: rate(tacet_partition_restarts_total[5m]) > 0.05
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} keeps starting partitions again."
          description: "Its link to NATS or Redis is unsteady. --log-level debug shows each cause."

  - name: tacet-attention
    rules:
      - alert: TacetPage
        expr: sum by (kind) (increase(tacet_attention_total{status="open", kind=~"safety|state_unknown"}[10m])) > 0
        labels: {severity: page}
        annotations:
          summary: "A {{ $labels.kind }} item needs a person now."
          description: "Run `tacet attention`. This alert ends by itself; the item stays open."
      - alert: TacetGap
        expr: sum(increase(tacet_attention_total{status="open", kind="gap"}[1h])) > 0
        labels: {severity: page}
        annotations:
          summary: "Events were lost before they were judged."
          description: "`tacet attention` says which. Some drafts may have no verdict."
      - alert: TacetSendsFailing
        expr: sum by (kind) (increase(tacet_attention_total{status="open", kind=~"send_failed|send_unknown"}[30m])) > 0
        labels: {severity: ticket}
        annotations:
          summary: "A delivery ended as {{ $labels.kind }}."
          description: "`tacet attention` lists the threads."
      - alert: TacetLaneFaulty
        expr: sum by (kind) (increase(tacet_attention_total{status="open", kind=~"invalid_event|lane_failed|loop"}[30m])) > 0
        labels: {severity: ticket}
        annotations:
          summary: "A lane caused {{ $labels.kind }}."
          description: "`tacet attention` has the details."

  - name: tacet-bus
    rules:
      - alert: TacetStreamFilling
        expr: max by (stream) (tacet_stream_bytes / tacet_stream_limit_bytes) > 0.8
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.stream }} is {{ $value | humanizePercentage }} full."
          description: "Raise its limit with `nats stream edit --max-bytes`."
      - alert: TacetStreamFull
        expr: max by (stream) (tacet_stream_bytes / tacet_stream_limit_bytes) > 0.95
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.stream }} is about to refuse messages."
          description: "Raise its limit with `nats stream edit --max-bytes`."
      - alert: TacetStorageFilling
        expr: max(tacet_storage_bytes / tacet_storage_limit_bytes) > 0.8
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "The streams take {{ $value | humanizePercentage }} of their room."
          description: "Free space on the embedded gate's disk, or raise the NATS account's quota. `tacet status` says which."
      - alert: TacetDiskFilling
        expr: min(tacet_disk_free_bytes / tacet_disk_size_bytes) < 0.1
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "Only {{ $value | humanizePercentage }} of the embedded gate's disk is free."
          description: "Free space on it. When it fills, every stream refuses messages, opt-outs too."
      - alert: TacetStorageFull
        expr: max(tacet_storage_bytes / tacet_storage_limit_bytes) > 0.95
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "Every stream is about to refuse messages, opt-outs too."
          description: "Free space on the embedded gate's disk, or raise the NATS account's quota. The gate then goes on by itself."
      - alert: TacetReplicaBehind
        expr: max by (stream) (tacet_stream_replicas - tacet_stream_replicas_current) > 0
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "A copy of {{ $labels.stream }} is down or behind."
          description: "One more loss may stop the gate. Check the NATS nodes."

  - name: tacet-senders
    rules:
      - alert: TacetRelayDown
        expr: up{job="tacet-relay"} == 0
        for: 2m
        labels: {severity: page}
        annotations:
          summary: "The relay {{ $labels.instance }} is down."
          description: "Deliveries wait, and fail once past their send_by. Read its log."
      - alert: TacetRelayHeldUp
        expr: increase(tacet_relay_holdups_total[2m]) > 0
        for: 5m
        labels: {severity: page}
        annotations:
          summary: "The relay {{ $labels.instance }} cannot reach the bus, the gate or an attention hook."
          description: "Its log says which."
      - alert: TacetSendsUnconfirmed
        expr: |
          sum(rate(tacet_relay_receipts_total{status!="confirmed"}[10m])) / sum(rate(tacet_relay_receipts_total[10m])) > 0.2
          and sum(increase(tacet_relay_receipts_total{status!="confirmed"}[10m])) >= 5
        for: 5m
        labels: {severity: page}
        annotations:
          summary: "{{ $value | humanizePercentage }} of sends are failed or unknown."
          description: "Check the webhook and the provider."
      - alert: TacetSenderBehind
        expr: max by (sender) (min_over_time(tacet_sender_backlog[10m])) > 100
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.sender }} has over 100 outputs waiting."
          description: "Start it, or if it is retired, remove it with `nats consumer rm TACET_OUT`."

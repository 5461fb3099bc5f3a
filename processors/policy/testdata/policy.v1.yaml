# A policy that uses every sort of setting.
preset: unattended
mode: shadow
rules:
  filler: off
channels:
  SMS: {mode: on, expect_receipts: true}
  email:
    rules: {repeat: off}
lanes:
  "urn:lane:nurture": {mode: shadow, rules: {filler: on}}
own_addresses: ["+1 (555) 555-0100", "@leasing.example", Desk@Example.com]
ceiling:
  daily: 20
timers:
  rearm_after: 30d
  heartbeat_gaps: [90s, 1h30m]
quiet_hours:
  allow: "08:00-21:00"
  timezone: America/Chicago
forbidden:
  - name: no guarantees
    phrases: [we guarantee, "garantía", "don't tell"]
  - name: card numbers
    pattern: '\b\d{4}( \d{4}){3}\b'
    kinds: [reply]
    channels: [SMS]
silence_tokens: ["<pass>"]

# For a Prometheus on the machine that runs the Compose stack. The rules rely on the job names.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: tacet
    authorization:
      credentials_file: tacet.token # the monitor's, from secrets/tokens.yaml
    static_configs:
      - targets: ["127.0.0.1:8700", "127.0.0.1:8701"]
  - job_name: tacet-relay
    static_configs:
      - targets: ["127.0.0.1:8702"]

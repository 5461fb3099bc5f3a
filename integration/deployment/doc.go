// Package deployment tests what is in deploy/: the NATS logins, the Compose
// stack, the alert rules and the systemd unit.
package deployment

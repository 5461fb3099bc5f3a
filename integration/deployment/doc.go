// Package deployment tests what is in deploy/: the Compose stack, the alert
// rules and the systemd unit.
package deployment
